// Runs the game as the editor's live preview, which loads anew on each change to the draft.
import type { Config, SceneName } from "../../core/config";
import { EFFECT_TIME } from "../../core/game";
import { milliseconds } from "../../rules";
import { obey, post } from "./messages";
import { setSampleValues } from "./sample_values";

declare module "../../core/config" {
  interface Config {
    item_background: string | null;
    tile_size: number;
    background_portrait: string | null;
    background_landscape: string | null;
  }
}

const LONGEST_WAIT = 150;
const AFTER_EFFECT = 300;

function visiblePictures(config: Config, scene: SceneName): string[] {
  const backdrops = [config.background_portrait, config.background_landscape];
  if (innerWidth > innerHeight) backdrops.reverse();
  const own = config.scenes[scene]?.image;
  const fan = config.items.slice(0, 3).map((item) => item.faces[0]?.image);
  const artwork = scene === "game" ? [] : own ? [own] : fan;
  return [backdrops.find(Boolean), config.logo, config.item_background, ...artwork].filter(
    (url): url is string => !!url,
  );
}

function whenDecoded(src: string): Promise<void> {
  // A picture that fails to load must not keep the preview waiting.
  return Object.assign(new Image(), { src })
    .decode()
    .catch(() => undefined);
}

parts.push((game, { root, board, afterFit }) => {
  const { config } = game;
  let closing = 0;

  function jump(scene: SceneName): void {
    clearTimeout(closing);
    game.deal(1);
    setSampleValues(game, scene);
    game.show(config.scenes[scene] ? scene : "game");
  }

  function skipEntrance(): void {
    const entering = game.scene === "game" ? "[data-card], .figure b" : ".scene *, .lead-card";
    for (const each of root.querySelectorAll(entering)) each.classList.add("still");
    for (const motion of root.querySelector(".layers")?.getAnimations({ subtree: true }) ?? []) {
      if (motion.effect?.getTiming().iterations === 1) motion.finish();
    }
  }

  function demonstrate(effect: string): void {
    jump("game");
    skipEntrance();
    const { cards } = game.round;
    const pair = board.tiles.filter((_, position) => cards[position]?.face[0] === 0).slice(0, 2);
    for (const tile of pair) {
      tile.show("up");
      tile.animate(effect);
    }
    const length = milliseconds(config.flip_speed) + EFFECT_TIME + AFTER_EFFECT;
    closing = setTimeout(() => board.update(), length);
  }

  game.on("deal", () => game.round.number === 1 && setSampleValues(game, config.scene));
  afterFit.push((side) => {
    const { clientWidth, clientHeight } = board.area;
    const wanted = (Math.min(clientWidth, clientHeight) * config.tile_size) / 100;
    if (innerWidth) post({ type: "layout", side, lowered: side < wanted - 1 });
  });
  game.on("ready", async () => {
    if (window.name !== "playing") skipEntrance();
    const inLayers = [...root.querySelectorAll<HTMLImageElement>(".layer img")].map(
      ({ src }) => src,
    );
    const arrivals = [...visiblePictures(config, game.scene), ...inLayers].map(whenDecoded);
    await Promise.race([
      Promise.all([...arrivals, document.fonts.ready]),
      new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT)),
    ]);
    post({ type: "painted" });
  });
  obey(({ animate, scene }) => {
    if (animate) demonstrate(animate);
    else if (scene) jump(scene);
  });
});
