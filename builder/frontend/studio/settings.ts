/** Reads and writes the editor's own inputs, such as the brand's colours and fonts. */
import { announceChange } from "../dom";
import type { Asset } from "../editor/uploads";
import { type Design, sceneKeys } from "./design";
import { host } from "./host";

/** An upload slot holds an asset or null, a checkbox a boolean, and any other input a string. */
export type Setting = string | boolean | Asset | null;
export type Settings = Record<string, Setting>;

export function inputOf(name: string): HTMLInputElement | null {
  return host.form.elements.namedItem(name) as HTMLInputElement | null;
}

export function slotOf(name: string): HTMLElement | null {
  return inputOf(name)?.closest("[data-slot]") ?? null;
}

export function readSetting(name: string): Setting {
  const input = inputOf(name);
  const slot = slotOf(name);
  if (!input) return null;
  if (slot) return host.uploads.assetIn(slot);
  return input.type === "checkbox" ? input.checked : input.value;
}

export const HAS_INTRO = "show_intro";

/** Says whether visitors never get this scene, which the player therefore cannot draw. */
export function isSwitchedOff(scene: string): boolean {
  return scene === "intro" && !readSetting(HAS_INTRO);
}

/** Lists the scenes to choose from. The limit's is among them once it can show, or has layers. */
export function offeredScenes(design: Design): string[] {
  // A variant's editor has no inputs for the limits, but its scene picker knows of them.
  const isLimited = host.preview.picker.querySelector("[value=limit]:enabled");
  const hasLimit = isLimited || design.limit?.layers?.length;
  return sceneKeys(design).filter((key) => key !== "limit" || hasLimit);
}

export function writeSetting(name: string, value: Setting): void {
  const input = inputOf(name);
  const slot = slotOf(name);
  if (slot) host.uploads.fill(slot, value as Asset | null);
  if (slot || !input) return;
  if (input.type === "checkbox") input.checked = Boolean(value);
  else input.value = String(value ?? "");
  announceChange(input);
}
