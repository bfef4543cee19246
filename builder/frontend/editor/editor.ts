/** Starts the game editor. */

import { plain } from "../../../player/runtime/src/text/lines";
import { all, announceChange, on, one } from "../dom";
import { startDifferences } from "./differences";
import { startDifficulty } from "./difficulty";
import { startDropping } from "./dropping";
import { control } from "./form";
import { startPreview } from "./preview";
import "./reordering";
import { keepWork } from "./keeping_work";
import { startSearch } from "./search";
import { reveal, startSections } from "./sections";
import { phraseTriggers } from "./trigger_sentences";
import { markUnused, offerToUseAll } from "./unused_items";

on("input", "[data-colour]", (pair, { target }) => {
  const picker = one<HTMLInputElement>("[type=color]", pair);
  const text = one<HTMLInputElement>("[type=text]", pair);
  if (target === picker) {
    text.value = picker.value;
    announceChange(text);
  } else if (/^#?[0-9a-f]{6}$/i.test(plain(text.value))) {
    picker.value = `#${plain(text.value).slice(-6)}`;
  }
});

const isFaulty = (part: HTMLElement) => part.querySelector(".errorlist, .error") !== null;

function followLevelMode(): void {
  for (const part of all("[data-level-mode]")) {
    part.hidden = part.dataset.levelMode !== control("level_mode").value && !isFaulty(part);
  }
}

function followEntryLimits(): void {
  const limits = all<HTMLInputElement>("[name=entries_per_person], [name=rounds_per_entry]");
  if (!limits.length) return; // a variant's editor has none, and keeps what the server chose
  const isLimited = limits.some(({ value }) => value);
  for (const part of all("[data-needs-limit]")) {
    part.hidden = !isLimited && !isFaulty(part);
    // Safari lists an option even when it is hidden.
    if (part instanceof HTMLOptionElement) part.disabled = !isLimited;
  }
}

function showTimeZone(): void {
  for (const input of all<HTMLInputElement>("#editor [type=datetime-local]")) {
    for (const label of input.labels ?? []) label.dataset.zone = control("time_zone").value;
  }
}

export function startEditor(form: HTMLFormElement): void {
  const updates = [followLevelMode, followEntryLimits, showTimeZone, markUnused, phraseTriggers];
  for (const update of updates) {
    form.addEventListener("input", update);
    update();
  }
  startSections();
  startSearch();
  const errors = all(".errorlist:not(:empty)", form);
  errors.toReversed().forEach(reveal);
  errors[0]?.scrollIntoView({ block: "center" });
  startPreview(form);
  startDropping();
  for (const panel of all<HTMLDetailsElement>("[data-differences]")) startDifferences(form, panel);
  offerToUseAll(startDifficulty(form));
  keepWork(form);
}
