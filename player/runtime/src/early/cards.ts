import { labelOf } from "../core/pictures";
import { fill } from "../core/text";
import type { Card } from "../rules";
import type { Early } from "./early";

/** Turns a card of the first move. Only the rules can say what follows, so a third tap waits. */
export function turnEarly(early: Early, button: HTMLElement): void {
  const { config, flips, root } = early;
  const { dataset } = button;
  const isLocked = root.dataset.scene !== "game" || config.preview_time || flips[1];
  if (isLocked || dataset.state !== "down") return;
  const position = Number(dataset.card);
  const card = early.dealCards(early.key, 1, 1)[position] as Card;
  const body = button.firstChild as HTMLElement;
  const values = { number: position + 1, label: labelOf(config, card) };
  flips.push([position, performance.now()]);
  dataset.state = "up";
  button.setAttribute("aria-label", fill(config.words.card_up, values));
  body.lastElementChild?.append(early.faceOf(card));
  body.classList.add("turning");
  setTimeout(() => body.classList.remove("turning"), config.flip_speed * 1000);
}
