// Tells the page around the frame what happens in the game.
import type { Game } from "../../core/game";

export function tellHost({ config, round: played }: Game, type: string, details?: object): void {
  const { score, moves, number: round, level, outcome } = played;
  const message = { source: "pairplay", type, game: config.game, score, moves, round, level };
  const edition = { language: document.documentElement.lang, variant: config.variant || "a" };
  if (parent !== window) parent.postMessage({ ...message, outcome, ...edition, ...details }, "*");
}
