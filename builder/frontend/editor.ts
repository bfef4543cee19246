/** Starts the game editor. */
import { all, announceChange, on, one } from "./dom";
import { reveal, showFindings } from "./findings";
import { phraseTriggers } from "./sentences";

function followSwitches(): void {
  for (const part of all("[data-shown-by]")) {
    const isOn = one<HTMLInputElement>(`[name=${part.dataset.shownBy}]`).checked;
    part.hidden = !isOn && !part.querySelector(".errorlist");
  }
}

on("input", "[data-colour]", (pair, { target }) => {
  const picker = one<HTMLInputElement>("[type=color]", pair);
  const text = one<HTMLInputElement>("[type=text]", pair);
  if (target === picker) {
    text.value = picker.value;
    announceChange(text);
  } else if (/^#?[0-9a-f]{6}$/i.test(text.value)) {
    picker.value = `#${text.value.slice(-6)}`;
  }
});

export function startEditor(form: HTMLFormElement): void {
  for (const update of [followSwitches, phraseTriggers]) {
    form.addEventListener("input", update);
    update();
  }
  showFindings(JSON.parse(one("#findings").textContent ?? "") || []);
  const errors = all(".errorlist", form);
  errors.forEach(reveal);
  errors[0]?.scrollIntoView({ block: "center" });
}
