/** Lists the layers, scenes and items that a trigger can name, as the form holds them now. */
import { one } from "../../dom";
import { layerName, sceneName } from "../../studio/names";
import { readDesign } from "../form";
import { filledItems } from "../unused_items";
import { type Choice, choices } from "./words";

const LONGEST_NAME = 32;

export interface LayerChoice extends Choice {
  hidden: boolean;
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}

export function layers(): LayerChoice[] {
  const scenes = readDesign();
  return Object.entries(scenes).flatMap(([key, scene]) => {
    const names = (scene?.layers ?? []).map((layer) => shortened(layerName(layer)));
    return (scene?.layers ?? []).map((layer, index) => {
      const name = names[index] ?? "";
      const alike = names.slice(0, index).filter((each) => each === name).length;
      const label = alike ? `${name} (${alike + 1})` : name;
      return { value: layer.id, label, group: sceneName(scenes, key), hidden: !!layer.hidden };
    });
  });
}

export function endings(): Choice[] {
  const scenes = readDesign();
  const own = Object.keys(scenes).filter((key) => scenes[key]?.outcome);
  return [
    ...choices({ end_card: "End card", retry: "Retry" }),
    ...own.map((value) => ({ value, label: sceneName(scenes, value) })),
    { value: "", label: "no scene" },
  ];
}

/** Empty slots have no number, and a board may have more pairs than the game has items yet. */
export function items(pairs: number): Choice[] {
  const labels = filledItems().map((row) => one<HTMLInputElement>("[name$=-label]", row).value);
  return Array.from({ length: Math.max(labels.length, Math.min(pairs, 50)) }, (_, index) => ({
    value: `${index + 1}`,
    label: [index + 1, shortened(labels[index] ?? "")].filter(Boolean).join(": "),
  }));
}
