/** Knows whether the form differs from what is saved, and keeps a copy in the browser while it does. */
import { one } from "../dom";
import { halfTyped, postedValues } from "./form";
import { forgetCopy, keepCopy } from "./kept_copies";

const BOOKKEEPING = /^(csrfmiddlewaretoken|revision|replacing|.*-INITIAL_FORMS)$/;
const KEEP_AFTER = 250;

let saved = new URLSearchParams();
let isAbandoned = false;

function content(values: URLSearchParams): string {
  return JSON.stringify([...values].filter(([name]) => !BOOKKEEPING.test(name)));
}

export function hasChanges(): boolean {
  return !isAbandoned && content(postedValues()) !== content(saved);
}

function keep(): void {
  const isChanged = hasChanges();
  for (const marked of [one("button[name=save]"), one("[data-studio]")]) {
    marked.toggleAttribute("data-changed", isChanged);
  }
  if (!isChanged) {
    forgetCopy();
    return;
  }
  const values = postedValues();
  values.delete("csrfmiddlewaretoken");
  // No input can be given a half-typed value again, and it must not come back empty.
  for (const [name] of halfTyped()) values.set(name, saved.get(name) ?? "");
  keepCopy(values);
}

export function markSaved(values: URLSearchParams): void {
  saved = values;
  keep();
}

export function abandonChanges(): void {
  isAbandoned = true;
  keep();
}

export function watchChanges(form: HTMLFormElement): void {
  // A page that was restored, or that came back with errors, holds changes from the start.
  markSaved("unsaved" in form.dataset ? saved : postedValues());
  let isDue = false;
  form.addEventListener("input", () => {
    isAbandoned = false;
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      keep();
    }, KEEP_AFTER);
  });
  addEventListener("pagehide", keep);
}
