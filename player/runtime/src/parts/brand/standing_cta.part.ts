// Shows the CTA below the board. The other scenes have their own, so it leaves with the board.
import { setChildren } from "../../core/elements";

parts.push((game, { early, scene }) => {
  const strip = early.sent(".standing");
  const button = early.sent(".standing button");
  button.onclick = () => game.input("cta");
  game.on("scene", (name) => {
    if (name !== "game") return setChildren(strip);
    // The scene's slot comes along, since that is where a blocked link is offered for copying.
    strip.prepend(scene);
    if (button.parentNode !== strip) strip.append(button);
  });
});
