/** Finds a setting by its label, its help, its choices or the wording that it holds. */
import { all, make, one } from "../dom";
import type { Control } from "./form";
import { goTo, OPTIONAL } from "./sections";

const MOST_SHOWN = 30;
const SEARCHED = `#editor :is(.field, .trigger, [data-open-studio], h2):not(${OPTIONAL}[hidden] *)`;

interface Setting {
  element: HTMLElement;
  label: string;
  place: string;
  text: string;
}

/** Ignores case and accents, and lets an American spelling find a colour. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("colour", "color");
}

function describe(element: HTMLElement): Setting {
  const label = element.matches(".trigger")
    ? "Trigger"
    : ((element.querySelector("label") ?? element.lastChild)?.textContent ?? "");
  const place = [
    element.closest<HTMLElement>("[data-section]")?.dataset.section,
    element.closest(".item")?.querySelector("label")?.textContent ??
      element.closest("details, section")?.querySelector("summary, h2")?.textContent,
  ];
  const typed = all<Control>("[type=text], textarea", element).map(
    (input) => `${input.value} ${input.getAttribute("placeholder") ?? ""}`,
  );
  return {
    element,
    label,
    place: [...new Set(place)].filter(Boolean).join(" › "),
    text: `${element.textContent} ${typed.join(" ")}`,
  };
}

/** Lists the settings that hold every word, with those whose label holds the most words first. */
function find(query: string): Setting[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const hits = (text: string) => words.filter((word) => folded(text).includes(word)).length;
  const rank = ({ label }: Setting) => hits(label) * 1000 - (hits(label) && label.length);
  return all(SEARCHED)
    .map(describe)
    .filter(({ place, text }) => hits(`${place} ${text}`) === words.length)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MOST_SHOWN);
}

export function startSearch(): void {
  const finder = one("[data-finder]");
  const input = one<HTMLInputElement>("input", finder);
  const list = one("[role=listbox]", finder);
  let active = 0;

  function setOpen(isOpen: boolean): void {
    list.hidden = !isOpen;
    input.ariaExpanded = `${isOpen}`;
  }

  function activate(place: number): void {
    const options = all("[role=option]", list);
    active = (place + options.length) % options.length;
    for (const [index, option] of options.entries()) option.ariaSelected = `${index === active}`;
    input.setAttribute("aria-activedescendant", options[active]?.id ?? "");
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  function option({ element, label, place }: Setting, index: number): HTMLElement {
    const onclick = () => {
      input.value = "";
      setOpen(false);
      goTo(element);
    };
    const parts = [make("b", {}, label), make("span", { className: "help" }, place)];
    return make("li", { role: "option", id: `found-${index}`, onclick }, ...parts);
  }

  input.oninput = input.onfocus = () => {
    const query = input.value.trim();
    setOpen(query !== "");
    if (!query) return;
    const options = find(query).map(option);
    const none = make("li", { role: "alert" }, `No setting mentions “${query}”. Try another word.`);
    list.replaceChildren(...(options.length ? options : [none]));
    activate(0);
  };
  input.onkeydown = (event) => {
    if (list.hidden) return;
    if (event.key === "ArrowDown") activate(active + 1);
    else if (event.key === "ArrowUp") activate(active - 1);
    else if (event.key === "Enter") all("[role=option]", list)[active]?.click();
    else return;
    event.preventDefault();
  };
  input.onblur = () => setOpen(false);
  // A press on the list would otherwise blur the input, and close the list before the click.
  list.onmousedown = (event) => event.preventDefault();
}
