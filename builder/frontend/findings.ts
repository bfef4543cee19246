/** Shows what the checks found, in the list and at each field. */
import { all, make, one } from "./dom";

export interface Finding {
  level: "error" | "warning";
  input: string;
  message: string;
}

export function reveal(element: HTMLElement): void {
  for (
    let fold = element.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
}

function goTo(field: HTMLElement): void {
  reveal(field);
  field.scrollIntoView({ block: "center", behavior: "smooth" });
  field
    .querySelector<HTMLElement>("input:not([type=hidden], [hidden]), select, textarea")
    ?.focus({ preventScroll: true });
}

export function showFindings(findings: Finding[]): void {
  for (const old of all(".at-field")) old.remove();
  const entries = findings.map(({ level, input, message }) => {
    const field = document.querySelector<HTMLElement>(`[data-field="${input}"]`);
    field?.append(make("p", { className: `at-field ${level}` }, message));
    const link = make(
      "button",
      { type: "button", className: "link", onclick: () => field && goTo(field) },
      message,
    );
    return make("li", { className: `note ${level}` }, link);
  });
  one("[data-findings]").replaceChildren(...entries);
}
