/** Shows what the checks found, in the list and at each field. */
import { all, announceChange, make, one } from "../dom";
import { placeInDesign } from "./design_places";
import { apply, canApply, type Fix } from "./fixes";
import { type Control, findControl, halfTyped } from "./form";
import { notify } from "./notices";
import { goTo, markSections } from "./sections";

export interface Finding {
  level: "error" | "warning";
  input: string;
  message: string;
  fix?: Fix | null;
}

/** A finding whose field is on another page, such as a translation's. */
export type Elsewhere = Pick<Finding, "level" | "message"> & { href: string };

const MOST_NAMED = 4;

/** Finds where to show a finding. A trigger's inputs have no such place, so their row serves. */
function fieldOf(input: string): HTMLElement | null {
  const field = document.querySelector<HTMLElement>(`[data-field="${input}"]`);
  return field ?? (input.includes("-") ? fieldOf(input.replace(/-[^-]*$/, "")) : null);
}

/** Starts a message with its field's name, like "Item 2, Label", unless it says that already. */
function named(input: string, message: string): string {
  const [, list, index] = input.match(/^(item|trigger)s-(\d+)/) ?? [];
  const field = fieldOf(input);
  const label =
    findControl(input)?.ariaLabel ?? field?.querySelector(":scope > label")?.textContent;
  const scene = field?.closest("details, section")?.querySelector("summary, h2")?.textContent;
  const row = list && `${list === "item" ? "Item" : "Trigger"} ${Number(index) + 1}`;
  const name = [row ?? (placeInDesign(input) && scene), label].filter(Boolean).join(", ");
  return !name || message.toLowerCase().includes(name.toLowerCase())
    ? message
    : `${name}: ${message}`;
}

/** Goes to an input. Layers and the game's own scenes have none, so the studio shows them. */
function goToInput(input: string): void {
  const field = fieldOf(input);
  const detail = placeInDesign(input);
  if (field) {
    goTo(field);
    // A row has many inputs, and its first is seldom the one at fault.
    all<Control>("input, select, textarea", field)
      .find(({ name, validity }) => name === input || validity.badInput)
      ?.focus({ preventScroll: true });
  } else if (detail) {
    document.dispatchEvent(new CustomEvent("pairplay:show-layer", { detail }));
  }
}

/** Says why a save was refused, and goes to the first field at fault. */
export function showMistakes(mistakes: [input: string, message: string][]): void {
  const lines = mistakes.slice(0, MOST_NAMED).map((mistake) => named(...mistake));
  if (mistakes.length > MOST_NAMED) lines.push(`And ${mistakes.length - MOST_NAMED} more.`);
  notify("error", ["Not saved yet. Correct the marked fields.", ...lines].join("\n"));
  announceChange(one("#editor"));
  goToInput(mistakes[0]?.[0] ?? "");
}

function button(className: string, label: string, onclick: () => void): HTMLElement {
  return make("button", { type: "button", className, onclick }, label);
}

function entry(level: Finding["level"], ...content: HTMLElement[]): HTMLElement {
  const title = make("b", {}, level === "error" ? "Error" : "Warning");
  return make("li", { className: `note ${level}` }, title, ...content);
}

export function showFindings(found: Finding[], elsewhere: Elsewhere[]): void {
  // Only the browser knows what is wrong with a half-typed value, since it cannot post one.
  const unfinished = new Map(halfTyped());
  const findings = [
    ...[...unfinished].map(([input, message]): Finding => ({ level: "error", input, message })),
    ...found.filter(({ input }) => !unfinished.has(input)),
  ];
  for (const old of all("#editor :is(.at-field, [data-field] > .errorlist:not(.nonform))"))
    old.remove();
  for (const input of all("#editor [aria-invalid]")) input.removeAttribute("aria-invalid");
  const mayEdit = !one<HTMLFieldSetElement>("#editor > fieldset").disabled;
  const entries = findings.map(({ level, input, message, fix }) => {
    const field = fieldOf(input);
    field?.append(make("p", { className: `at-field ${level}` }, message));
    if (level === "error") findControl(input)?.setAttribute("aria-invalid", "true");
    const link = button("link", level === "error" ? named(input, message) : message, () =>
      goToInput(input),
    );
    const isFixable = fix && mayEdit && canApply(fix);
    return entry(level, link, ...(isFixable ? [button("btn", fix.label, () => apply(fix))] : []));
  });
  for (const { level, message, href } of elsewhere)
    entries.push(entry(level, make("a", { href }, message)));
  const allClear = make("li", { className: "note good" }, "All checks pass.");
  one("[data-findings]").replaceChildren(...(entries.length ? entries : [allClear]));
  markSections();
}
