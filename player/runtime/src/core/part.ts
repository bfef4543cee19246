// What an optional part may use. A part is a bundle that calls `parts.push((game, slots) => …)`.
// It imports the core's types, never its state, and the server joins it to the page.
import type { Game } from "./game";

/** Places for a part's own elements. */
export interface Slots {
  root: HTMLElement;
  hud: HTMLElement;
  /** Between a scene's text and its buttons. It is emptied just before each `scene` event. */
  scene: HTMLElement;
}

declare global {
  const parts: ((game: Game, slots: Slots) => void)[];
}
