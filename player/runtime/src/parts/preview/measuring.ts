// Describes the automatic layout that shows, as the layers that would look the same.
import type { Game } from "../../core/game";
import type { Box, Piece } from "./messages";

/** A layer's lines are a little further apart than a headline's, so its box is this much higher. */
const HEADROOM = 0.08;
const BLOCKS = {
  extras: '.kicker,.verdict,.coins,.tally,.rounds,[data-action="show_progress"]',
  reward: ".prize,.reward",
  leaderboard: '[data-action="leaderboard"],.ranking',
};

function boxAround(elements: HTMLElement[], headroom = 0): Box {
  const rects = elements.map((each) => each.getBoundingClientRect());
  const left = Math.min(...rects.map((rect) => rect.left));
  const top = Math.min(...rects.map((rect) => rect.top));
  const width = Math.max(...rects.map((rect) => rect.right)) - left;
  const height = Math.max(...rects.map((rect) => rect.bottom)) - top;
  const [across, down] = [innerWidth / 100, innerHeight / 100];
  const extra = height * headroom;
  return [left / across, (top - extra / 2) / down, width / across, (height + extra) / down];
}

/** A link is only as wide as its words, which a narrower frame would wrap, so it takes its column. */
function roomFor(button: HTMLElement): Box {
  const [left, top, width, height] = boxAround([button]);
  const first = boxAround([button.parentElement?.firstElementChild as HTMLElement]);
  const isBelow = top > first[1] + first[3] / 2;
  return isBelow && first[2] > width
    ? [first[0], top, first[2], height]
    : [left, top, width, height];
}

/** Turns pixels into % of the frame's shorter side. */
function length(pixels: number): number {
  return (pixels * 100) / Math.min(innerWidth, innerHeight);
}

function sizeOf(element: Element): number {
  return length(Number.parseFloat(getComputedStyle(element).fontSize));
}

export function measurePieces(game: Game, root: HTMLElement): Piece[] {
  const scene = game.config.scenes[game.scene];
  const layout = root.querySelector(scene ? ".scene" : ".table") as HTMLElement;
  const pieces: Piece[] = [];
  const seen = (selector: string) =>
    [...layout.querySelectorAll<HTMLElement>(selector)].filter((each) => each.offsetHeight);

  function add(type: string, elements: HTMLElement[], fields: Partial<Piece> = {}): void {
    if (elements.length) pieces.push({ id: type, type, box: boxAround(elements), ...fields });
  }

  function addText(id: string, selector: string, text: string, fields: Partial<Piece>): void {
    for (const element of seen(selector)) {
      const box = boxAround([element], HEADROOM);
      add("text", [element], { id, text, box, size: sizeOf(element), ...fields });
    }
  }

  const [fan] = seen(".fan");
  const across = +getComputedStyle(layout).getPropertyValue("--across");
  add("artwork", seen(".artwork"), { size: fan && length(fan.offsetWidth / across) });
  add("board", seen(".area"));
  add("logo", seen(".logo"));
  if (scene) {
    // What the limit's scene says depends on the visitor, so its layers take placeholders.
    const said = game.scene === "limit" ? { headline: "{headline}", text: "{text}" } : scene;
    const headline = said.headline || game.config.name;
    addText("headline", ".copy > h1", headline, { font: "heading", weight: 800, spacing: -2.5 });
    addText("text", ".copy > p", said.text, { weight: 400 });
    addText("time", ".back-at", "{time}", { weight: 700 });
    for (const [type, selector] of Object.entries(BLOCKS)) add(type, seen(selector));
  } else {
    for (const element of seen(".hud [data-counter]")) {
      const { counter } = element.dataset;
      const size = sizeOf(element.querySelector("b") ?? element);
      add("counter", [element], { id: counter, counter, size });
    }
    add("controls", seen('.controls > :not([data-action="deal_list"])'));
  }
  for (const button of seen(".actions > .action, .standing > .action")) {
    const { action = "cta" } = button.dataset;
    if (action === "show_progress") continue;
    const quiet = button.matches(".action + .action") && { fill: "none", weight: 600 };
    const text = button.textContent;
    const box = roomFor(button);
    add("button", [button], { id: action, action, text, box, size: sizeOf(button), ...quiet });
  }
  return pieces;
}
