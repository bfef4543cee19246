// Describes what the early script does before the runtime arrives, and then hands over to it.
// A part joins in with a `<name>.early.ts`, which calls `earlyParts.push((early) => …)`.
import type { Config, SceneName } from "../core/config";
import type { Card } from "../rules";

/** A card's position, and when it was tapped by `performance.now`. */
export type Flip = [card: number, when: number];

export interface Early {
  config: Config;
  root: HTMLElement;
  /** The play's secret, from which every deal derives. */
  key: string;
  dealCards(key: string, round: number, level: number): Card[];
  faceOf(card: Card): HTMLElement;
  /** The taps that have turned a card, and that the rules have yet to hear of. */
  flips: Flip[];
  /** Answers a tap on a button. Unless a part knows better, it is left in `pressed`. */
  press(button: HTMLElement): void;
  /** The button that the runtime is to press, once it has started. */
  pressed?: HTMLElement;
  /** Whether the visitor has already left the intro. */
  pastIntro?: boolean;
  show(scene: SceneName): void;
  onScene: ((scene: SceneName) => void)[];
  /** These are called after each layout, by the runtime too. */
  afterFit: ((side?: number) => void)[];
  /** Gives the element that the selector matched in the HTML, wherever it has gone since. */
  sent<Found = HTMLElement>(selector: string): Found;
  /** Gives a new copy of that element, as it was in the HTML. */
  copyOf(selector: string): HTMLElement;
}

declare global {
  const earlyParts: ((early: Early) => void)[];
}
