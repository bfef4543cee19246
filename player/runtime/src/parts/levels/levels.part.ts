// Shows the level counter, and the button that leads from one level to the next.
import { counter } from "../../core/controls";
import { actionButton, element } from "../../core/elements";
import { fill } from "../../core/text";
import { lastLevel } from "../../rules/board";

parts.push((game, { root, hud }) => {
  const { words, level_mode } = game.config;
  const levels = lastLevel(game.config);
  const shown = counter(hud, "level");
  game.on("deal", () => shown.set(game.round.level));

  game.on("scene", (name) => {
    if (!game.outcomeOf(name)) return;
    const { level } = game.round;
    const title = fill(level_mode === "list" ? words.level_of : words.level_number, {
      level,
      levels,
    });
    root.querySelector(".copy h1")?.before(element("div", "kicker", title));
    if (game.outcomeOf(name) === "lost" || level === levels) return;
    const next = actionButton("next", words.next_level, () => game.restart(level + 1));
    root.querySelector(".actions")?.prepend(next);
  });
});
