// Takes up a play that a reload cut off at its form, as when a visitor leaves for their mail app.
// The page adopts that play's key and replays its round, so every later call names the same play.
import type { Game } from "../../core/game";
import { earnsReward } from "../end_card/reward";
import { type Report, reportOf } from "../hosting/calls";
import { hintOf } from "../leads/returning";
import type { Entry } from "./hooks";
import { goTo } from "./position";

interface Kept extends Report {
  release: number;
  at: number;
  /** The scene that the form stands in front of. */
  scene: string;
  confirming?: { asked: Entry; email: string };
}

const A_DAY = 86_400_000;

/** Another release or variant may have other rules, under which the round would not replay. */
function keptPlay(game: Game): Kept | undefined {
  const { release, variant } = game.config;
  const kept = game.store.read("entry") as Kept | null | undefined;
  const isSameGame = kept && kept.release === release && kept.variant === variant;
  return isSameGame && Date.now() - kept.at < A_DAY ? kept : undefined;
}

function takeUp(game: Game, kept: Kept): void {
  const { round, inputs, scene } = kept;
  goTo(game, kept);
  game.config.scene = scene === "game" ? undefined : scene;
  game.on("deal", () => {
    if (game.round.number !== round || scene === "game") return;
    for (const input of inputs) game.round.apply(...input);
    game.inputs = inputs;
    game.began = performance.now() - (inputs[inputs.length - 1]?.[0] ?? 0) - 1;
  });
}

parts.push((game) => {
  const { config } = game;
  const kept = keptPlay(game);
  let hasLeftForm = false;

  game.keepEntry = (confirming) => {
    const play: Kept = {
      ...reportOf(game),
      release: config.release,
      at: Date.now(),
      scene: game.round.scene ?? "game",
      confirming: confirming && { ...confirming, email: hintOf(confirming.email) },
    };
    game.store.write("entry", play);
  };
  // The form comes a second after the win, which is time enough to lose the page.
  game.on("end", () => {
    const { scene } = game.round;
    if (!hasLeftForm && scene && earnsReward(game, scene)) game.keepEntry?.();
  });
  let wasAtForm = false;
  game.on("scene", (name) => {
    if (wasAtForm && name !== "lead") {
      hasLeftForm = true;
      game.store.write("entry", null);
    }
    wasAtForm = name === "lead";
  });
  if (!kept) return;
  takeUp(game, kept);
  game.on("ready", () => {
    if (!kept.confirming) return;
    const { asked, email } = kept.confirming;
    const waited = (Date.now() - kept.at) / 1000;
    if (game.scene !== "lead") game.show("game");
    if (!game.confirmEmail) return;
    game.followEntry?.({ ...asked, again_in: (asked.again_in ?? 0) - waited }, email);
  });
});
