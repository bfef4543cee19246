// What an optional part may use. A part is a bundle that calls `parts.push((game, slots) => …)`.
// It imports the core's types, never its state, and the server joins it to the page.
import type { BoardView } from "./board";
import type { Game } from "./game";
import type { CardSize } from "./layout";

/** Places for a part's own elements. */
export interface Slots {
  root: HTMLElement;
  /** Holds the counters and the board. */
  table: HTMLElement;
  hud: HTMLElement;
  board: BoardView;
  /** Between a scene's text and its buttons. It is emptied just before each `scene` event. */
  scene: HTMLElement;
  /** Lays everything out again, after a part has changed the room that is left. */
  fit(): void;
  /** Called after each layout. */
  afterFit: ((size: CardSize) => void)[];
}

declare global {
  const parts: ((game: Game, slots: Slots) => void)[];
}
