import { type Card, milliseconds } from "../rules";
import type { Config } from "./config";
import { element } from "./elements";
import { EFFECT_TIME } from "./game";
import { faceOf, labelOf } from "./pictures";
import { fill } from "./text";

type State = "down" | "up" | "matched";

/** One card on the board. Its face is in the page only while it can be seen. */
export class Tile {
  private front = element("span", "front");
  private body = element("span", "tile", element("span", "back"), this.front);
  readonly button = element("button", "", this.body);
  readonly face: HTMLElement;
  private flipTime: number;
  private closing = 0;
  private effect = 0;

  constructor(
    private config: Config,
    private card: Card,
    private position: number,
  ) {
    this.face = faceOf(config, card);
    this.flipTime = milliseconds(config.flip_speed);
    this.button.dataset.card = String(position);
    this.body.setAttribute("aria-hidden", "true");
  }

  show(state: State): void {
    const { button, config, face } = this;
    if (button.dataset.state === state) return;
    button.dataset.state = state;
    const values = { number: this.position + 1, label: "" };
    clearTimeout(this.closing);
    if (state === "down") {
      // By half-way the card has turned its back.
      this.closing = setTimeout(() => face.remove(), this.flipTime / 2);
    } else {
      values.label = labelOf(config, this.card);
      this.front.append(face);
    }
    button.setAttribute("aria-label", fill(config.words[`card_${state}`], values));
  }

  /** Plays a match animation once the flip has ended. */
  animate(name: string): void {
    const { dataset } = this.body;
    clearTimeout(this.effect);
    delete dataset.effect;
    if (name === "none") return;
    this.effect = setTimeout(() => {
      dataset.effect = name;
      this.effect = setTimeout(() => delete dataset.effect, EFFECT_TIME);
    }, this.flipTime);
  }
}
