// Runs the game's own scenes that have no outcome: each holds the round, and leads back.
import { actionButton } from "../../core/elements";
import "./hooks";

parts.push((game, { root }) => {
  const { scenes, words } = game.config;
  /** The scenes that led here, first to last. A preview may open on one that nothing led to. */
  let trail = [scenes.intro ? "intro" : "game"];
  const back = () => game.show(trail[trail.length - 2] ?? "game");

  game.back = back;
  game.on("scene", (name) => {
    const isSide =
      !["attract", "intro", "game", "lead", "limit"].includes(name) && !game.outcomeOf(name);
    const seen = trail.indexOf(name);
    trail = [...(isSide ? trail.slice(0, seen < 0 ? undefined : seen) : []), name];
    game.hold("scene", isSide);
    if (!isSide) return;
    root
      .querySelector(".actions")
      ?.append(actionButton("back", scenes[name]?.button || words.back, back));
  });
});
