// Decides when a win is written to the browser's storage, and reads it back.
import type { Game } from "../../core/game";
import { earnsReward } from "../end_card/reward";
import { reportOf } from "../hosting/calls";
import type { Claim } from "./insisting";

/** Says whether the round that has just ended earns the code, with no form still to come. */
export function isDueAtOnce(game: Game): boolean {
  const { scene } = game.round;
  return !!scene && earnsReward(game, scene) && game.config.lead_form !== "before_reward";
}

export const claimOf = (game: Game): Claim => ({ ...reportOf(game), release: game.config.release });

/** Tells one email from the next, with too few values to identify anyone. */
export function markOf(email: string): string {
  let mark = 0;
  for (const letter of email.toLowerCase()) mark = (mark * 131 + letter.charCodeAt(0)) % 65_521;
  return `${mark}`;
}

export function storedText(game: Game, name: string): string | undefined {
  const stored = game.store.read(name);
  return stored && typeof stored === "string" ? stored : undefined;
}
