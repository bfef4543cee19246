/** Reads and writes the editor's form. */
import { all, announceChange, csrfToken, make, one } from "../dom";
import { fetchJson } from "../failures";
import type { Design } from "../studio/design";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The editor's own address, which names the variant if one is being edited. */
export const here = () => location.pathname + location.search;

/** Finds an input that every editor has. A variant's has only those that a variant can change. */
export function control(name: string): HTMLInputElement {
  return one<HTMLInputElement>(`#editor [name="${name}"]`);
}

export function findControl(name: string): HTMLInputElement | null {
  return document.querySelector(`#editor [name="${name}"]`);
}

export const readDesign = (): Design => JSON.parse(control("design").value || "{}");

/** Settles once the editor has filled in what it promised to. A save waits for it. */
export let filledIn: Promise<unknown> = Promise.resolve();

export function fillLater(filling: Promise<void>): void {
  filledIn = Promise.allSettled([filledIn, filling]);
}

export function setValue(name: string, value: unknown): void {
  const input = control(name);
  if (input.type === "checkbox") input.checked = Boolean(value);
  else if (value && input.type === "hidden" && typeof value === "object")
    input.value = JSON.stringify(value);
  else input.value = String(value ?? "");
  announceChange(input);
}

/** A browser gives a number or a date that it cannot read as empty, which would mean "none". */
const isHalfTyped = (input: Control) => input.validity.badInput;

/** Lists the name of each half-typed input, or of its row if it has none, with what to do. */
export function halfTyped(): [input: string, message: string][] {
  return all<Control>("#editor input")
    .filter(isHalfTyped)
    .map((input) => [
      input.name || (input.closest<HTMLElement>("[data-field]")?.dataset.field ?? ""),
      input.type === "number" ? "Enter a number." : "Give both a date and a time, or neither.",
    ]);
}

/** Collects what a save would post. Unlike FormData, it includes a viewer's disabled inputs. */
export function postedValues(): URLSearchParams {
  const posted = all<Control>("#editor [name]").filter(
    (input) => input.type !== "checkbox" || (input as HTMLInputElement).checked,
  );
  const values = new URLSearchParams(
    posted.map((input) => [input.name, isHalfTyped(input) ? "?" : input.value]),
  );
  values.set("csrfmiddlewaretoken", csrfToken());
  return values;
}

/** Posts values as a form would, so that the answer replaces the page. */
export function leaveWith(action: string, values: Iterable<[string, string]>): void {
  const inputs = [...values, ["csrfmiddlewaretoken", csrfToken()]].map(([name, value]) =>
    make("input", { type: "hidden", name, value }),
  );
  document.body.appendChild(make("form", { method: "post", action }, ...inputs)).submit();
}

/**
 * Makes a function that posts the form and hands over the answer. One request runs at a time, and
 * changes made meanwhile share the next.
 */
export function formPoster<Answer>(
  url: () => string,
  use: (answer: Answer | null, cause: string) => void,
): () => Promise<void> {
  let running: Promise<void> | undefined;
  let stale = false;
  async function run(): Promise<void> {
    while (stale) {
      await new Promise((resume) => setTimeout(resume));
      stale = false;
      const posting = { method: "POST", body: postedValues() };
      const { answer, cause } = await fetchJson<Answer>(url(), posting);
      use(answer, cause);
    }
    running = undefined;
  }
  return () => {
    stale = true;
    running ??= run();
    return running;
  };
}
