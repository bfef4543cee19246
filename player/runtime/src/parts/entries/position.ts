// Moves a page into a play that began on an earlier one.
import type { Game } from "../../core/game";
import type { Round } from "../../rules";

export interface Position {
  key: string;
  round: number;
  level: number;
}

/** Makes this the round that is dealt next. */
export function goTo(game: Game, { key, round, level }: Position): void {
  game.key = key;
  game.round = { number: round - 1 } as Round; // the deal counts on from this
  game.firstLevel = level;
}
