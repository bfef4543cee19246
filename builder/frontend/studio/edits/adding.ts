/** Adds layers to a scene: new ones, pictures, duplicates and copies from another scene. */
import {
  type Box,
  FRAME_OF,
  freeName,
  isOwn,
  type Layer,
  type LayerType,
  MAX_LAYERS,
  type Orientation,
  SINGLE,
  TYPES,
  withFields,
} from "../design";
import { mirrored, tidy } from "../geometry";
import { change, withLayers } from "../history";
import { sceneName } from "../names";
import { isSwitchedOff } from "../settings";
import { frameSize, isAutomatic, layersOf, orientation, say, selected, state } from "../state";
import { uploadPicture } from "../uploads";
import { waitFor } from "../waiting";
import { measuredLayers } from "./customising";

/** A place in % of the frame. */
export type Point = [number, number];

const CENTRE: Point = [50, 50];
const STAGGER = 3;
/** A new layer's width and height, in % of the frame's shorter side. */
const SIZES: Record<LayerType, [number, number]> = {
  text: [76, 16],
  picture: [56, 56],
  shape: [40, 40],
  button: [64, 13],
  board: [86, 86],
  counter: [24, 14],
  logo: [36, 12],
  controls: [48, 13],
  artwork: [70, 60],
  reward: [80, 26],
  leaderboard: [80, 50],
  extras: [80, 20],
};

function outcomeOf(scene: string): string {
  if (isOwn(scene)) return state.design[scene]?.outcome ?? "";
  return { end_card: "won", retry: "lost" }[scene] ?? "";
}

/** Says why a scene cannot take one more layer of this type, or nothing if it can. */
export function refusal(type: LayerType, scene: string, layers = layersOf(scene)): string {
  const { name } = TYPES[type];
  if (layers.length >= MAX_LAYERS) return `A scene holds ${MAX_LAYERS} layers. Delete one first.`;
  if (SINGLE.includes(type) && layers.some((layer) => layer.type === type)) {
    return `“${name}” is already in this scene, which can show it only once.`;
  }
  if (["board", "controls"].includes(type) && scene !== "game") {
    return `“${name}” belongs in the Board scene.`;
  }
  if (["reward", "leaderboard", "extras"].includes(type) && !outcomeOf(scene)) {
    return `“${name}” belongs in a scene that ends the round.`;
  }
  return "";
}

/** An action reaches its layer's id in every scene, so a new layer must share its id with none. */
function idsInUse(): string[] {
  const ids = Object.keys(state.design).flatMap((key) => layersOf(key).map(({ id }) => id));
  return [...ids, "text"]; // which Customise or a look may yet give to a scene's own text
}

/** Adds layers on top. An automatic layout is customised first, unless they are a whole layout. */
async function insert(label: string, added: Layer[], scene: string, isWhole = false) {
  if (isSwitchedOff(scene)) throw "This game has no intro. Turn it on first, in the scene Intro.";
  const replaces = scene !== "game" || added.some(({ type }) => type === "board");
  const customises = replaces && isAutomatic(scene) && !isWhole;
  const layers = customises ? await measuredLayers(scene) : [...layersOf(scene)];
  const selection = added.map((layer) => {
    const measured = layers.find(({ type }) => type === layer.type);
    if (customises && measured && SINGLE.includes(layer.type)) return measured.id;
    const refused = refusal(layer.type, scene, layers);
    if (refused) throw refused;
    const taken = layers.map(({ id }) => id);
    // The copy of a hidden layer keeps its id, so that the same trigger shows it.
    const keepsId = layer.hidden && !taken.includes(layer.id);
    const id = keepsId ? layer.id : freeName(layer.id, [...taken, ...idsInUse()]);
    layers.push({ ...layer, id });
    return id;
  });
  change(label, { design: withLayers(scene, layers), scene, selection });
  if (customises) say("The scene’s layout is now made of layers, so all of it can be moved.");
}

function fresh(type: LayerType, fields: Partial<Layer>, size = SIZES[type], at = CENTRE): Layer {
  const boxFor = (side: Orientation): Box => {
    const isShown = side === orientation();
    const [across, down] = frameSize(isShown ? state.size : FRAME_OF[side]);
    const shorter = Math.min(across, down);
    const [width, height] = [(size[0] * shorter) / across, (size[1] * shorter) / down];
    const [x, y] = isShown ? at : CENTRE;
    return tidy(mirrored({}, [x - width / 2, y - height / 2, width, height]));
  };
  const layer = { id: type, type, portrait: boxFor("portrait") };
  return clearOfOthers(withFields(layer, { landscape: boxFor("landscape"), ...fields }));
}

/** Shifts a layer until it no longer lies exactly on another, where it would go unnoticed. */
function clearOfOthers(layer: Layer): Layer {
  const isCovered = layersOf().some(({ portrait }) => `${portrait}` === `${layer.portrait}`);
  const shift = ([left, top, ...size]: Box) => tidy([left + STAGGER, top + STAGGER, ...size]);
  if (!isCovered || layer.portrait[0] > 100) return layer;
  const landscape = layer.landscape && shift(layer.landscape);
  return clearOfOthers(withFields(layer, { portrait: shift(layer.portrait), landscape }));
}

export function addLayer(type: LayerType, fields: Partial<Layer> = {}): Promise<void> {
  const label = `Add ${TYPES[type].name.toLowerCase()}`;
  return waitFor("Adding…", () => insert(label, [fresh(type, fields)], state.scene));
}

/** Uploads each picture and adds it at its own proportions. One bad file does not stop the rest. */
export async function addPictures(files: File[], at?: Point): Promise<void> {
  const { scene } = state;
  for (const file of files) {
    await waitFor(`Uploading ${file.name}…`, async () => {
      const refused = refusal("picture", scene);
      if (refused) throw refused;
      const { id, notice, ratio } = await uploadPicture(file);
      const [longest] = SIZES.picture;
      const size: Point = ratio > 1 ? [longest, longest / ratio] : [longest * ratio, longest];
      await insert("Add picture", [fresh("picture", { image: id }, size, at)], scene);
      if (notice) say(notice);
    });
  }
}

export function paste(layers: Layer[], label = "Paste"): void {
  const copies = layers.map((layer) => clearOfOthers(withFields(layer, { locked: false })));
  if (copies.length) waitFor("Adding…", () => insert(label, copies, state.scene));
}

export function duplicate(): void {
  paste(selected(), "Duplicate");
}

export function copyTo(scene: string): void {
  const label = `Copy to ${sceneName(state.design, scene)}`;
  const copies = selected();
  const isWhole =
    ![state.scene, scene].includes("game") &&
    copies.length > 1 &&
    copies.length === layersOf().length;
  waitFor("Copying…", () => insert(label, copies, scene, isWhole));
}
