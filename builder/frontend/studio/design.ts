/** Describes the design as the form's `design` input holds it, with its defaults and limits. */
import type { Box } from "../../../player/runtime/src/parts/preview/messages";

export type { Box };
export type Orientation = "portrait" | "landscape";

/** The frame that stands for each orientation. */
export const FRAME_OF = { portrait: "390x844", landscape: "844x390" };

export const MAX_LAYERS = 40;
export const MAX_SCENES = 12;
export const MAX_TEXT = 300;

export const TYPES = {
  text: { name: "Text", icon: "title" },
  picture: { name: "Picture", icon: "image" },
  shape: { name: "Shape", icon: "category" },
  button: { name: "Button", icon: "smart_button" },
  board: { name: "Board", icon: "grid_view" },
  counter: { name: "Counter", icon: "scoreboard" },
  logo: { name: "Logo", icon: "verified" },
  controls: { name: "Controls", icon: "pause_circle" },
  artwork: { name: "Artwork", icon: "style" },
  reward: { name: "Reward code", icon: "redeem" },
  leaderboard: { name: "Leaderboard", icon: "leaderboard" },
  extras: { name: "Coins and records", icon: "toll" },
};
export type LayerType = keyof typeof TYPES;

/** The game has one of each of these, so a scene cannot show two. */
export const SINGLE: LayerType[] = ["board", "controls", "reward", "leaderboard", "extras"];

export const DEFAULTS = {
  landscape: null as Box | null,
  hidden: false,
  locked: false,
  mirror: true,
  text: "",
  image: null as string | null,
  fit: "contain",
  item: null as number | null,
  alt: "",
  order: null as number | null,
  action: "cta",
  scene: "",
  counter: "score",
  shape: "rectangle",
  font: "body",
  size: null as number | null,
  size_landscape: null as number | null,
  weight: null as number | null,
  italic: false,
  capitals: false,
  spacing: 0,
  colour: "",
  align: "center",
  vertical_align: "middle",
  fill: "",
  fill_to: "",
  fill_angle: 180,
  gradient: "linear",
  outline_colour: "",
  outline_width: 0,
  shadow: "",
  shadow_colour: "",
  radius: null as number | null,
  rotation: 0,
  opacity: 1,
  entrance: "none",
  loop: "none",
  delay: 0,
};
export type Fields = typeof DEFAULTS;
export type Layer = { id: string; type: LayerType; portrait: Box } & Partial<Fields>;

export interface Scene {
  layers?: Layer[];
  title?: string;
  outcome?: string | null;
  headline?: string;
  text?: string;
  button?: string;
  image?: string | null;
}
export type Design = Record<string, Scene>;

export const BUILT_IN: Record<string, string> = {
  intro: "Intro",
  game: "Board",
  end_card: "End card",
  retry: "Retry",
  coming_soon: "Coming soon",
  ended: "Ended",
  limit: "Limit reached",
};

export function isOwn(key: string): boolean {
  return !Object.hasOwn(BUILT_IN, key);
}

export function sceneKeys(design: Design): string[] {
  return [...Object.keys(BUILT_IN), ...Object.keys(design).filter(isOwn)];
}

export function fieldOf<Name extends keyof Fields>(layer: Layer, name: Name): Fields[Name] {
  return (layer as Partial<Fields>)[name] ?? DEFAULTS[name];
}

/** Gives the layer with these changes, leaving out whatever is at its default. */
export function withFields(layer: Layer, changes: Partial<Layer>): Layer {
  const kept = Object.entries({ ...layer, ...changes }).filter(
    ([name, value]) => value !== undefined && value !== DEFAULTS[name as keyof Fields],
  );
  return Object.fromEntries(kept) as Layer;
}

/** Gives `stem`, or `stem_2` and so on if that is taken. */
export function freeName(stem: string, taken: string[]): string {
  const plain = stem.replace(/_\d+$/, "").slice(0, 26);
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${plain}_${number}`;
  return name;
}
