import type { Settings } from "../rules";

/** A scene's key: intro, lead, game, end_card, retry, coming_soon, ended, or the game's own. */
export type SceneName = string;

export interface Scene {
  headline: string;
  text: string;
  image: string | null;
  button: string;
}

export interface Item {
  label: string;
  faces: { image?: string; text?: string }[];
}

/** The release's document (player/document.py), with each picture as a URL. Parts add to it. */
export interface Config extends Settings {
  name: string;
  items: Item[];
  logo: string | null;
  right_to_left: boolean;
  show_score: boolean;
  /** The scene to open first, if it is not the usual one. */
  scene?: SceneName;
  mask_content: boolean;
  right_match_animation: string;
  wrong_match_animation: string;
  cta_url: string;
  cta_target: "new_tab" | "same_tab";
  scenes: Record<SceneName, Scene>;
  words: Record<string, string>;
}
