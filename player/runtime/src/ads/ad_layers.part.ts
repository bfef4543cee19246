// Holds layers and a game's own scenes to an ad's rules: a CTA in view, and clear top corners.
import { actionButton } from "../core/elements";
import { clearCorners, releaseCorners } from "./corners";

/** A layer that is fainter than this neither shows as a button nor hides one. */
const FAINT = 0.5;

const shows = (layer: Element) => +getComputedStyle(layer).opacity >= FAINT;

function isInView(cta: Element): boolean {
  if (!cta.matches(".layer")) return true;
  const { left, top, width, height } = cta.getBoundingClientRect();
  const stack = document.elementsFromPoint(left + width / 2, top + height / 2);
  const uppermost = stack.find((each) => each.matches(".layer,.tray,.small-print") && shows(each));
  return uppermost === cta;
}

parts.push((game, { root, board, scene }) => {
  const spare = actionButton("cta", game.config.scenes.end_card?.button, () => game.input("cta"));
  const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
  let fitLayers: typeof board.fit | undefined;

  function offerCta(): void {
    const others = all('[data-action="cta"]').filter((each) => each !== spare);
    // Without the spare, the layers have the room that decides whether it is needed.
    const hadFocus = document.activeElement === spare;
    spare.remove();
    if (others.some(isInView)) return;
    root.querySelector(".scene .actions,.tray")?.append(spare);
    if (hadFocus) spare.focus();
  }

  /** Hidden layers are measured too, so that the board stays put when an action shows one. */
  function layOut(fit: typeof board.fit, sheet: HTMLElement): number {
    const boxes = all(".layer");
    const hidden = boxes.filter((box) => box.hidden);
    root.classList.add("measuring");
    releaseCorners(sheet, boxes);
    offerCta();
    for (const box of hidden) box.hidden = false;
    let side = fit();
    if (clearCorners(sheet, boxes)) side = fit();
    for (const box of hidden) box.hidden = true;
    root.classList.remove("measuring");
    return side;
  }

  game.on("scene", () => {
    // The part `layers` runs after this one, so its `fit` can be wrapped only now.
    fitLayers = fitLayers ?? board.fit.bind(board);
    const fit = fitLayers;
    const time = scene.querySelector(".ad-time");
    board.fit = () => {
      const sheet = root.querySelector<HTMLElement>(".layers");
      // A winner's time takes the place of the leaderboard, which an ad goes without.
      const [place] = [...all(".layer-leaderboard > div"), ...all(".layer-extras > div")];
      if (time && place) {
        place.hidden = false;
        place.lastElementChild?.append(time);
      }
      if (sheet) return layOut(fit, sheet);
      offerCta();
      return fit();
    };
  });
});
