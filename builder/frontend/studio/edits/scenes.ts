/** Adds, changes and deletes the game's own scenes. */
import { all } from "../../dom";
import { BUILT_IN, freeName, MAX_SCENES, type Scene, sceneKeys } from "../design";
import { change } from "../history";
import { sceneName } from "../names";
import { layersOf, say, state } from "../state";

const RESERVED = [...Object.keys(BUILT_IN), "lead", "attract", "constructor"];
const STARTERS: Record<string, Scene> = {
  won: { headline: "You won!", text: "You scored {score}.", button: "" },
  lost: { headline: "So close!", text: "", button: "Try again" },
  "": { text: "", button: "Back" },
};

/** Says why the game cannot take one more scene, or nothing if it can. */
export function sceneRefusal(): string {
  const isFull = sceneKeys(state.design).filter((key) => key !== "limit").length >= MAX_SCENES;
  return isFull ? `A game holds ${MAX_SCENES} scenes. Delete one of your own first.` : "";
}

export function addScene(title: string, outcome: string): void {
  const letters = title.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const stem = letters.match(/[a-z][a-z0-9]*/g)?.join("_") ?? "scene";
  const scene = freeName(stem.slice(0, 26), [...RESERVED, ...Object.keys(state.design)]);
  const added = {
    title,
    outcome: outcome || null,
    headline: title,
    ...STARTERS[outcome],
    layers: [],
  };
  change("Add scene", { design: { ...state.design, [scene]: added }, scene, selection: [] });
}

export function editScene(label: string, changes: Scene, gesture = "", scene = state.scene): void {
  const { design } = state;
  if (!design[scene]) return; // it was deleted during an upload
  change(label, { design: { ...design, [scene]: { ...design[scene], ...changes } } }, gesture);
}

function buttonTo(scene: string): string {
  const from = sceneKeys(state.design).find((key) =>
    layersOf(key).some((layer) => layer.action === "scene" && layer.scene === scene),
  );
  return from ? `A button in “${sceneName(state.design, from)}” opens this scene.` : "";
}

export function triggerTo(scene: string): string {
  const choices = all<HTMLSelectElement>("#editor [name^=triggers-][name$=-scene]");
  return choices.some(({ value }) => value === scene) ? "A trigger opens this scene." : "";
}

/** A button opens only a scene with no outcome, and a trigger only one that has one. */
export function setOutcome(outcome: string): void {
  const obstacle = outcome ? buttonTo(state.scene) : triggerTo(state.scene);
  if (obstacle) say(`${obstacle} Point that elsewhere first.`, true);
  else editScene("Change outcome", { outcome: outcome || null });
}

export function deleteScene(): void {
  const obstacle = buttonTo(state.scene) || triggerTo(state.scene);
  const { [state.scene]: _, ...design } = state.design;
  if (obstacle) say(`${obstacle} Point that elsewhere first.`, true);
  else change("Delete scene", { design, scene: "game", selection: [] });
}
