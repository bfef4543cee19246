// Lets a visitor who has left their details go on with one tap after a reload. They are still
// asked, because the next person at a shared screen must be able to leave their own.
import { actionButton, element } from "../../core/elements";
import type { Game } from "../../core/game";

/** All that the browser keeps: the play that left the lead, and too little of the email to use. */
export interface Earlier {
  key: string;
  hint: string;
  release: number;
  at: number;
}

const A_DAY = 86_400_000;
/** Somebody who enters a promotion daily should not have to fill in the form each time. */
const A_MONTH = 31 * A_DAY;

export const hintOf = (email: string) =>
  `${[...email][0]}•••${email.slice(email.lastIndexOf("@"))}`;

export function remember(game: Game, email: string): void {
  const { release } = game.config;
  const earlier: Earlier = { key: game.key, hint: hintOf(email), release, at: Date.now() };
  game.store.write("lead", earlier);
}

export function forget(game: Game): void {
  game.store.write("lead", null);
}

/** Another release may ask other questions, or for another consent, so it asks afresh. */
export function recall(game: Game): Earlier | undefined {
  const kept = game.store.read("lead") as Earlier | null | undefined;
  const { release, entries_per_day } = game.config;
  const lifetime = entries_per_day ? A_MONTH : A_DAY;
  const holds = kept && kept.release === release && Date.now() - kept.at < lifetime;
  return holds ? kept : undefined;
}

/** Shows whose details these are. Its button is a sign, so a translated game needs no new word. */
export function knownAs({ hint }: Earlier, label: string, change: () => void): HTMLElement {
  const button = Object.assign(actionButton("change", "×", change), { type: "button" });
  button.title = label;
  button.className = "lead-change";
  button.setAttribute("aria-label", label);
  return element("div", "lead-known", element("bdi", "", `${hint}`), button);
}
