// Shows a hand that points at a card when nobody taps. It shows once in each idle spell.
import { element } from "../../core/elements";
import type { Cancel } from "../../core/timers";

declare module "../../core/config" {
  interface Config {
    hint_after: number;
  }
}

/** The hand shows for three taps, which take this many milliseconds. Keep hint.css in step. */
const SHOWN_FOR = 3600;

parts.push((game, { board, afterFit }) => {
  const hand = element("div", "hand");
  let cancel: Cancel | undefined;

  function place(): void {
    // The card is chosen by its position alone, so that the hint gives nothing away.
    const card = board.area.querySelector('[data-state="down"]')?.getBoundingClientRect();
    const area = board.area.getBoundingClientRect();
    if (!card) return;
    hand.style.left = `${card.left + card.width / 2 - area.left}px`;
    hand.style.top = `${card.top + card.height / 2 - area.top}px`;
  }

  function point(): void {
    if (game.round.outcome) return;
    place();
    board.area.append(hand);
    cancel = game.after(SHOWN_FOR, () => hand.remove());
  }

  function wait(): void {
    cancel?.();
    hand.remove();
    const { round, config, scene } = game;
    // The delay counts from the moment when the board next takes a tap.
    if (scene === "game") cancel = game.after(round.wait + config.hint_after * 1000, point);
  }

  for (const moment of ["scene", "flip", "hold"] as const) game.on(moment, wait);
  afterFit.push((side) => {
    hand.style.fontSize = `${Math.min(88, Math.max(32, side * 0.55))}px`;
    place();
  });
});
