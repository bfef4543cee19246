/** Shows one section of the form at a time, with a tab for each. */
import { ARROW_STEPS, all, make, on, one } from "../dom";
import { here } from "./form";

/** Selects the parts of the form that are hidden until another setting calls for them. */
export const OPTIONAL = ":is([data-level-mode], [data-needs-limit])";
const sections = () => all("[data-section]");
const tabOf = (section: HTMLElement) => one(`[aria-controls="${section.id}"]`);

function show(chosen: HTMLElement): void {
  for (const section of sections()) {
    section.hidden = section !== chosen;
    tabOf(section).ariaSelected = `${section === chosen}`;
    tabOf(section).tabIndex = section === chosen ? 0 : -1;
  }
  // The address names the section, so that a reload or a link comes back to it.
  history.replaceState(null, "", chosen === sections()[0] ? here() : hashOf(chosen));
}

function hashOf(section: HTMLElement): string {
  return `#${section.dataset.section?.toLowerCase().replaceAll(" ", "-")}`;
}

/** Opens the section and the folds that hold an element. */
export function reveal(element: HTMLElement): void {
  const section = element.closest<HTMLElement>("[data-section]");
  if (section?.hidden) show(section);
  element.closest(OPTIONAL)?.removeAttribute("hidden");
  for (const fold of all<HTMLDetailsElement>("#editor details")) {
    if (fold.contains(element)) fold.open = true;
  }
}

export function goTo(field: HTMLElement): void {
  reveal(field);
  field.scrollIntoView({ block: "center" });
  const input = field.querySelector<HTMLElement>(
    "input:not([type=hidden], [type=color], [hidden]), select, textarea",
  );
  (input ?? field).focus({ preventScroll: true });
}

/** Puts a dot on the tab of each section that holds an error or a warning. */
export function markSections(): void {
  for (const section of sections()) {
    const hasError = section.querySelector(".at-field.error, .errorlist:not(:empty)");
    const level = hasError ? "error" : section.querySelector(".at-field") ? "warning" : "";
    tabOf(section).dataset.level = level;
    tabOf(section).title = { error: "Has an error", warning: "Has a warning", "": "" }[level];
  }
}

export function startSections(): void {
  for (const [index, section] of sections().entries()) {
    const { section: title = "", icon = "" } = section.dataset;
    Object.assign(section, { id: `section-${index}`, role: "tabpanel" });
    const symbol = make(
      "span",
      { className: "material-symbols-outlined", ariaHidden: "true" },
      icon,
    );
    const tab = make("button", { type: "button", role: "tab", id: `tab-${index}` }, symbol, title);
    tab.setAttribute("aria-controls", section.id);
    section.setAttribute("aria-labelledby", tab.id);
    tab.onclick = () => {
      show(section);
      scrollTo({ top: 0 });
    };
    one("[data-rail]").append(tab);
  }
  on<HTMLElement, "keydown">("keydown", "[data-rail] > button", (tab, event) => {
    const tabs = all("[data-rail] > button");
    const step = ARROW_STEPS[event.key];
    const ends: Record<string, number> = { Home: 0, End: -1 };
    const place = step ? (tabs.indexOf(tab) + step) % tabs.length : ends[event.key];
    if (place === undefined) return;
    event.preventDefault();
    tabs.at(place)?.focus();
    tabs.at(place)?.click();
  });
  show(sections().find((section) => hashOf(section) === location.hash) ?? one("[data-section]"));
}
