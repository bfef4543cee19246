import { createAnnouncer } from "./announcer";
import { BoardView } from "./board";
import type { Config } from "./config";
import { element } from "./elements";
import { Game } from "./game";
import { createHud } from "./hud";
import { typeSize } from "./layout";
import { SceneView } from "./scenes";

const config: Config = JSON.parse(document.getElementById("config")?.textContent ?? "");
const page = document.documentElement;
const root = document.querySelector("main") as HTMLElement;
const game = new Game(config);
const hud = createHud(game);
const board = new BoardView(game);
const scenes = new SceneView(game);
const table = element("div", "table", element("h1", "unseen", config.name), hud, board.area);

function fit(): void {
  page.style.fontSize = `${typeSize(innerWidth, innerHeight)}px`;
  root.classList.toggle("wide", innerWidth > innerHeight);
  board.fit();
  scenes.fit();
}

function measure(): void {
  fit();
  game.hold("hidden", document.hidden || !innerWidth || !innerHeight);
}

root.append(table, scenes.layer, createAnnouncer(game));
root.style.setProperty("--flip", `${config.flip_speed}s`);
if (config.item_background) {
  root.style.setProperty("--back", `url(${JSON.stringify(config.item_background)})`);
}
root.onclick = () => game.input("dismiss");

game.on("scene", (name) => {
  const first = !root.dataset.scene;
  root.dataset.scene = name;
  scenes.show(name);
  fit();
  if (!first) (name === "game" ? board : scenes).focus();
});
for (const part of parts) part(game, { root, hud, scene: scenes.slot });
game.boot();

measure();
addEventListener("resize", measure);
document.addEventListener("visibilitychange", measure);
if (window.ResizeObserver) new ResizeObserver(measure).observe(root);
