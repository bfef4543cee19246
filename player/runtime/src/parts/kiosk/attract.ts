// Opens the page on a scene that invites passers-by. A tap anywhere on it begins a visit.
import { actionButton } from "../../core/elements";
import type { Game } from "../../core/game";
import "../layers/hooks";

export function openOnAttract(game: Game, root: HTMLElement, begin: () => void): void {
  const { config } = game;
  const { intro } = config.scenes;
  const { headline = "", text = "", image = null } = intro ?? {};
  // It says all that an automatic intro does. One that was designed in layers still gets its turn.
  const next = config.layers?.some(([scene]) => scene === "intro") ? "intro" : "game";
  config.scenes.attract = { headline, text, image, button: "" };
  config.scene = "attract";

  function start(): void {
    if (game.scene !== "attract") return;
    begin();
    game.show(next);
  }

  game.on("scene", (name) => {
    if (name !== "attract") return;
    root.querySelector(".actions")?.prepend(actionButton("start", config.words.kiosk_start, start));
  });
  root.querySelector(".stage")?.addEventListener("click", start);
}
