// Shows the number of errors, beside the number that ends the round if a trigger sets one.
import { counter } from "../../core/controls";
import { limitOf } from "../../core/limits";

parts.push((game, { hud }) => {
  const errors = counter(hud, "errors");
  game.on("change", () => {
    const limit = limitOf(game, "errors");
    errors.set(game.round.errors + (limit < Infinity ? `/${limit}` : ""));
  });
});
