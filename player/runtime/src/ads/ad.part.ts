// Lays the game out for any network's ad. Each network's own calls are in adapters/.
import { element } from "../core/elements";
import { logoOf } from "../core/hud";

/** ad.css has these layouts to keep cards out of the top corners. The first wins a tie. */
const LAYOUTS = ["below", "between", "one_row", "beside"];
/** How many milliseconds to wait before measuring again a web view that has no size yet. */
const SIZE_CHECK = 100;

parts.push((game, { root, table, hud, board, scene, measure, afterFit }) => {
  const fitBoard = board.fit.bind(board);

  /** Gives a card's size in a layout, or 0 if it would cut off the CTA's label or a counter. */
  function sideIn(layout: string): number {
    table.dataset.layout = layout;
    const cta = table.querySelector('[data-action="cta"]');
    const last = table.querySelector<HTMLElement>(".tally") ?? hud;
    if (cta && cta.scrollWidth > cta.clientWidth) return 0;
    return last.offsetTop + last.offsetHeight > table.clientHeight ? 0 : fitBoard();
  }

  // This polls, as a preloaded view may grow with no resize event and iOS < 13.4 has no observer.
  function awaitSize(): void {
    if (innerWidth && innerHeight) measure();
    else setTimeout(awaitSize, SIZE_CHECK);
  }

  board.fit = () => {
    const sides = LAYOUTS.map(sideIn);
    table.dataset.layout = LAYOUTS[sides.indexOf(Math.max(...sides))];
    return fitBoard();
  };
  game.on("scene", () => {
    const shown = root.querySelector(".scene");
    shown?.classList.toggle("has-extras", !!scene.firstChild);
    shown?.append(element("div", "crest", ...logoOf(game.config)));
  });
  afterFit.push(() => {
    const copy = root.querySelector(".copy");
    copy?.classList.toggle("spills", copy.scrollHeight > copy.clientHeight + 1);
  });
  if (!window.ResizeObserver) game.on("ready", awaitSize);
});
