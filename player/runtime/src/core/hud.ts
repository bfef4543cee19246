import type { Config } from "./config";
import { element, setChildren } from "./elements";
import type { Game } from "./game";
import { withPicture } from "./pictures";

export function logoOf({ logo, name }: Config): HTMLElement[] {
  return logo ? [withPicture(element("div", "logo"), logo, name)] : [];
}

/** The strip above the board: Score, the logo and Moves. */
export function createHud(game: Game): HTMLElement {
  const { config } = game;
  const counter = (variable: "score" | "moves") => {
    const figure = element("span", "figure");
    const made = element(
      "div",
      "counter",
      element("span", "", config.words[variable] ?? ""),
      figure,
    );
    made.dataset.counter = variable;
    game.on("change", () => {
      const value = String(game.round[variable]);
      // A new element, so that its animation plays again.
      if (figure.textContent !== value) setChildren(figure, element("b", "", value));
    });
    return made;
  };
  const hud = element("div", "hud", counter("score"), ...logoOf(config));
  if (config.starting_moves !== null) hud.append(counter("moves"));
  return hud;
}
