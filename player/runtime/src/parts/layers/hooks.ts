// Describes what the part `layers` offers to other parts, and what it takes from them.
import type { Sheet } from "./sheet";

/** A layer as player/page/layers/elements.py describes it. Its box and styles are in the CSS. */
export interface Layer {
  id?: string;
  type: string;
  class: string;
  tag?: "h1" | "button" | "a";
  hidden?: boolean;
  text?: string;
  alt?: string;
  /** The picture's place in `layer_pictures`. */
  image?: number;
  /** Counts from 1. */
  item?: number;
  action?: "cta" | "retry" | "start" | "next" | "scene" | "back";
  scene?: string;
  /** What a `next` button becomes when no level follows. Without it, the button is hidden. */
  last?: Pick<Layer, "action" | "text">;
  counter?: "score" | "moves" | "matches" | "errors" | "time" | "level";
}

declare module "../../core/config" {
  interface Config {
    /** `needed` selects the automatic layout's buttons that the scene cannot go without. */
    layers: [scene: string, inReadingOrder: Layer[], needed: string[]][];
    layer_pictures: string[];
  }
}

declare module "../../early/early" {
  interface Early {
    sheet?: Sheet;
  }
}

declare module "../../core/game" {
  interface Game {
    layers?: {
      /** Shows or hides the layer with this id, in any scene, until the next deal. */
      show(id: string, on: boolean): void;
      animate(id: string, animation: string): void;
      /** Brings every text up to date. */
      write(): void;
    };
    /** Gives a text's pieces, with the reward code in its place. The part `codes` sets it. */
    withCode?(text: string): (string | HTMLElement)[];
    /** Gives a text with the prize's name in its place. The part `prizes` sets it. */
    withPrize?(text: string): string;
    /** More placeholders for layers' texts. The part `limit` sets them while its scene shows. */
    sceneTexts?: Record<string, string>;
    /** Leaves a scene that has no outcome. The part `side_scenes` sets it. */
    back?(): void;
  }
}
