/** Applies the fix that a finding offers, by setting the form's inputs. */

import { placeInDesign } from "./design_places";
import { findControl, readDesign, setValue } from "./form";
import { addRow } from "./rows";

export interface Fix {
  label: string;
  values: Record<string, unknown>;
}

const rowsOf = (name: string) =>
  document.querySelector<HTMLElement>(`[data-rows="${name.split("-")[0]}"]`);

/** A variant's editor lacks the settings that all variants share, and a role may lock others. */
export function canApply({ values }: Fix): boolean {
  return Object.keys(values).every((name) => {
    const input = findControl(name);
    return input ? !input.disabled : placeInDesign(name) || rowsOf(name);
  });
}

export function apply({ values }: Fix): void {
  for (const [name, value] of Object.entries(values)) {
    const place = !findControl(name) && placeInDesign(name);
    // Layers and the game's own scenes have no inputs, but live in the studio's one.
    if (place) {
      const design = readDesign();
      const scene = design[place.scene];
      Object.assign(scene?.layers?.[place.index] ?? scene ?? {}, { [place.field]: value });
      setValue("design", design);
    } else {
      if (!findControl(name)) addRow(rowsOf(name) as HTMLElement);
      setValue(name, value);
    }
  }
}
