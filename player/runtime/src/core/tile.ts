import { type Card, milliseconds } from "../rules";
import { EFFECT_TIME, type Game } from "./game";
import { labelOf } from "./pictures";
import { fill } from "./text";
import type { Cancel } from "./timers";

type State = "down" | "up" | "matched";

/** Draws one card on the board. Its face is in the page only while it can be seen. */
export class Tile {
  readonly front: HTMLElement;
  private body: HTMLElement;
  private face: Element;
  private state?: State;
  private flipTime: number;
  private cancelTurn?: Cancel;
  private cancelEffect?: Cancel;

  constructor(
    private game: Game,
    readonly button: HTMLElement,
    private card: Card,
    private position: number,
    face: Element,
  ) {
    this.body = button.firstChild as HTMLElement;
    this.front = this.body.lastChild as HTMLElement;
    this.face = this.front.firstElementChild ?? face; // a card that was turned early has its own
    this.flipTime = milliseconds(game.config.flip_speed);
    button.dataset.card = String(position);
  }

  show(state: State): void {
    if (this.state === state) return;
    const { button, face } = this;
    const { config } = this.game;
    const up = state !== "down";
    if (up && !face.parentNode) this.front.append(face);
    if (up === (button.dataset.state === "down")) this.turn(up);
    button.dataset.state = this.state = state;
    const values = { number: this.position + 1, label: up ? labelOf(config, this.card) : "" };
    button.setAttribute("aria-label", fill(config.words[`card_${state}`], values));
  }

  /** Plays a match animation once the flip has ended. */
  animate(name: string): void {
    const { dataset } = this.body;
    this.cancelEffect?.();
    delete dataset.effect;
    if (name === "none") return;
    this.cancelEffect = this.game.after(this.flipTime, () => {
      dataset.effect = name;
      this.cancelEffect = this.game.after(EFFECT_TIME, () => delete dataset.effect);
    });
  }

  /** Turns the card. It is 3D only meanwhile, so a board at rest costs the browser no layers. */
  private turn(up: boolean): void {
    const { classList } = this.body;
    const half = this.flipTime / 2;
    this.cancelTurn?.();
    classList.add("turning");
    this.cancelTurn = this.game.after(half, () => {
      if (!up) this.face.remove(); // by half-way the card has turned its back
      this.cancelTurn = this.game.after(half, () => classList.remove("turning"));
    });
  }
}
