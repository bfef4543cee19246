// Takes over the page that the server sent, and whatever the visitor has already done in it.
import type { Early } from "../early/early";
import { createAnnouncer } from "./announcer";
import { BoardView } from "./board";
import { setChildren } from "./elements";
import { Game } from "./game";
import { runHud } from "./hud";
import type { Slots } from "./part";
import { SceneView } from "./scenes";

declare const early: Early;

const { root, sent } = early;
const game = new Game(early);
const board = new BoardView(game, early);
const scenes = new SceneView(game, early);
const slots: Slots = {
  early,
  root,
  table: sent(".table"),
  hud: sent(".hud"),
  controls: sent(".controls"),
  board,
  scene: scenes.slot,
  fit,
  measure,
  afterFit: early.afterFit,
};
let takesFocus = early.pastIntro;

function fit(): void {
  const side = board.fit();
  scenes.fit();
  for (const listener of slots.afterFit) listener(side);
}

function holdIfUnseen(): void {
  game.hold("hidden", document.hidden || !innerWidth || !innerHeight);
}

function measure(): void {
  holdIfUnseen();
  fit();
}

runHud(game, slots.hud);
setChildren(slots.controls); // what was there only kept their room
root.append(createAnnouncer(game));
root.classList.add("running");
root.onclick = () => game.input("dismiss");

game.on("scene", (name) => {
  root.dataset.scene = name;
  scenes.show(name);
  if (takesFocus) (name === "game" ? board : scenes).focus();
  takesFocus = true;
});
for (const part of parts) part(game, slots);
game.on("scene", fit); // last, once the parts have added what they show
game.boot();
early.pressed?.click();

holdIfUnseen();
addEventListener("resize", measure);
document.addEventListener("visibilitychange", measure);
if (window.ResizeObserver) new ResizeObserver(measure).observe(root);
