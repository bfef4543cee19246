import type { Config } from "./config";
import { counter } from "./controls";
import { element } from "./elements";
import type { Game } from "./game";
import { withPicture } from "./pictures";

export function logoOf({ logo, name }: Config): HTMLElement[] {
  return logo ? [withPicture(element("div", "logo"), logo, name)] : [];
}

/** Puts the logo in the room that the HTML keeps for it, if the game has one. */
export function showLogo({ logo, name }: Config, room: HTMLElement | null): void {
  if (room) withPicture(room, logo, name);
}

/** Keeps Score and Moves up to date in the strip above the board. Parts run the other counters. */
export function runHud(game: Game, hud: HTMLElement): void {
  showLogo(game.config, hud.querySelector(".logo"));
  for (const variable of ["score", "moves"] as const) {
    const shown = counter(hud, variable);
    game.on("change", () => shown.set(game.round[variable] ?? ""));
  }
}
