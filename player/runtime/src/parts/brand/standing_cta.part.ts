// Shows the CTA below the board. The other scenes have their own, so it leaves with the board.
import { setChildren } from "../../core/elements";

parts.push((game, { early, scene }) => {
  const strip = early.sent(".standing");
  const button = early.sent(".standing button");
  let isFirst = true;
  button.onclick = () => game.input("cta");
  game.on("scene", (name) => {
    // The scene's slot comes along, since that is where a blocked link is offered for copying.
    // At first the button stays put, in case it is being pressed.
    if (name !== "game") setChildren(strip);
    else if (isFirst) strip.prepend(scene);
    else setChildren(strip, scene, button);
    isFirst = false;
  });
});
