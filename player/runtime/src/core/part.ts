// Describes what a part may use. A part is a bundle that calls `parts.push((game, slots) => …)`.
// It imports the core's types, never its state, and the server joins it to the page.
import type { Early } from "../early/early";
import type { BoardView } from "./board";
import type { Game } from "./game";
import type { Values } from "./text";

/** Places for a part's own elements. */
export interface Slots {
  early: Early;
  root: HTMLElement;
  /** The column that holds the HUD, the controls and the board. */
  table: HTMLElement;
  /** Holds the counters, which `counter` in core/controls.ts finds. */
  hud: HTMLElement;
  /** Holds each `iconButton`. It lies below the board in portrait, and beside it in landscape. */
  controls: HTMLElement;
  /** A card's element is `board.tiles[position].button`, made anew before each `deal` listener. */
  board: BoardView;
  /** Lies between a scene's text and its buttons. It is emptied before each `scene` event. */
  scene: HTMLElement;
  /** Lays everything out again, after a part has changed the room that is left. */
  fit(): void;
  /** Does what a resize does: lays out, and holds the game if it is hidden or has no size. */
  measure(): void;
  /** These are called after each layout, with a card's longer side in pixels. */
  afterFit: ((side: number) => void)[];
}

declare global {
  /** The one object that every bundle shares, so it also holds what parts/writing lends text.ts. */
  const parts: ((game: Game, slots: Slots) => void)[] & {
    writeFigure?: (figure: string | number) => string;
    inflect?: (text: string, values: Values) => string;
  };
}
