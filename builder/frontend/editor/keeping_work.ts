import { one } from "../dom";
import { offerKeptCopies } from "./kept_copies";
import { guardLeaving } from "./leaving";
import { startSaving } from "./saving";
import { watchChanges } from "./unsaved_changes";

/** Starts saving and every guard against losing unsaved work, unless the form is only viewed. */
export function keepWork(form: HTMLFormElement): void {
  if (one<HTMLFieldSetElement>("fieldset", form).disabled) return;
  watchChanges(form);
  offerKeptCopies();
  startSaving(form);
  guardLeaving(form);
}
