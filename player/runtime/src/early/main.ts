// Makes the screen that the server sent answer taps, until the runtime takes it over.
import type { Config } from "../core/config";
import { faceOf } from "../core/pictures";
import { deal } from "../rules/deal";
import { Dice } from "../rules/dice";
import { turnEarly } from "./cards";
import { ignoreDoubleTaps } from "./double_taps";
import type { Early } from "./early";

declare global {
  interface Window {
    /** The runtime's script is one call of this. */
    takeOver?(runtime: (early: Early, shared: typeof parts) => void): void;
  }
}

/** A hidden page draws no frame, so the runtime waits at most this many milliseconds for one. */
const LONGEST_WAIT = 250;

const config: Config = JSON.parse(document.getElementById("config")?.textContent || "");
const root = document.querySelector("main") as HTMLElement;
const untouched = root.cloneNode(true) as HTMLElement;
const [elements = [], copies = []] = [root, untouched].map((tree) => [
  ...tree.querySelectorAll("*"),
]);
const original = (selector: string) => untouched.querySelector(selector) as Element;
const early: Early = {
  config,
  root,
  key: Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join(""),
  dealCards: (key, round, level) => deal(config, level, new Dice(key, round)),
  faceOf: (card) => faceOf(config, card),
  flips: [],
  press(button) {
    early.pressed = button;
  },
  show(scene) {
    root.dataset.scene = scene;
    for (const listener of early.onScene) listener(scene);
    for (const listener of early.afterFit) listener();
  },
  onScene: [],
  afterFit: [],
  sent: <Found>(selector: string) => elements[copies.indexOf(original(selector))] as Found,
  copyOf: (selector) => original(selector).cloneNode(true) as HTMLElement,
};

ignoreDoubleTaps(root);
root.onclick = ({ target }) => {
  const button = (target as Element).closest("button");
  if (button?.dataset.card) turnEarly(early, button);
  else if (button) early.press(button);
};
// A page with no scene stays hidden, and its runtime starts at once. An old browser needs that,
// since only the runtime can size its cards.
if (!CSS.supports("top:1cqh")) delete root.dataset.scene;
for (const part of earlyParts) part(early);
if (root.dataset.scene) early.show(root.dataset.scene);

window.takeOver = (runtime) => {
  const start = () => {
    if (!window.takeOver) return;
    delete window.takeOver;
    drawn.disconnect();
    runtime(early, parts);
  };
  // An observer first reports just after a frame, so the runtime never delays the first one.
  const drawn = new IntersectionObserver(start);
  if (!root.dataset.scene) return start();
  drawn.observe(root);
  setTimeout(start, LONGEST_WAIT);
};
