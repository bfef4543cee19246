import { element, setChildren } from "./elements";
import type { Game } from "./game";
import { labelOf } from "./pictures";
import { fill } from "./text";

/** Tells screen readers of each turn. */
export function createAnnouncer(game: Game): HTMLElement {
  const { config } = game;
  const region = element("div", "unseen");
  region.setAttribute("role", "status");
  const say = (position: number, ...keys: string[]) => {
    const { cards, score, moves } = game.round;
    const card = cards[position];
    const values = { number: position + 1, label: card ? labelOf(config, card) : "", score, moves };
    setChildren(region, keys.map((key) => fill(config.words[key], values)).join(" "));
  };
  const counters = config.show_score ? ["score_now"] : [];
  if (config.starting_moves !== null) counters.push("moves_left");
  game.on("flip", (card) => say(card, "card_up"));
  for (const result of ["match", "mismatch"] as const) {
    game.on(result, ([, second = 0]) => say(second, result, ...counters));
  }
  game.on("deal", () => setChildren(region));
  return region;
}
