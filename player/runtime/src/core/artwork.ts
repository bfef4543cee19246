import type { Early } from "../early/early";
import type { Scene } from "./config";
import { element } from "./elements";
import { withPicture } from "./pictures";

const CONFETTI = 44;

/** Draws a scene's picture or, if it has none, a fan of the game's own cards. */
export function drawArtwork(early: Early, artwork: HTMLElement, scene: Scene, won: boolean): void {
  const { config } = early;
  const cards = [1, 2, 0].map((item) => {
    const face = [item % config.item_count];
    const up = config.items.length && (won || !item);
    return up ? element("span", "front", early.faceOf({ face, side: 0 })) : element("span", "back");
  });
  const holder = element("div", "picture", element("div", "fan", ...cards));
  artwork.classList.toggle("won", won);
  artwork.append(withPicture(holder, scene.image));
}

/** Builds one burst of confetti, which ends by itself. */
export function confetti(): HTMLElement {
  const pieces = Array.from({ length: CONFETTI }, () => {
    const piece = element("i");
    for (const chance of ["--x", "--y", "--spin"]) {
      piece.style.setProperty(chance, (Math.random() * 2 - 1).toFixed(2));
    }
    return piece;
  });
  return element("div", "confetti", ...pieces);
}
