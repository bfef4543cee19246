import type { Early } from "../early/early";
import { confetti, drawArtwork } from "./artwork";
import type { SceneName } from "./config";
import { actionButton, moveFocus, setChildren } from "./elements";
import type { Game } from "./game";
import { showLogo } from "./hud";
import { afterLoad, preload } from "./pictures";
import { fitScene } from "./scene_fit";
import { fill } from "./text";

/** Draws every scene except the board. Only the scene that shows is in the page. */
export class SceneView {
  readonly layer: HTMLElement;
  readonly slot: HTMLElement;
  private headline?: HTMLElement;
  private isFirst = true;

  constructor(
    private game: Game,
    private early: Early,
  ) {
    this.layer = early.sent(".stage>:last-child");
    this.slot = early.sent(".extras");
    afterLoad(() => {
      for (const scene of Object.values(game.config.scenes)) preload(scene.image);
    });
  }

  /** The first scene keeps the elements of the HTML, so that a tap under way is not lost. */
  show(name: SceneName): void {
    const { game, early, layer, slot, isFirst } = this;
    const { config, round } = game;
    const scene = config.scenes[name];
    this.isFirst = false;
    if (!isFirst || !scene) setChildren(layer);
    setChildren(slot);
    if (!scene) return;
    const shown = isFirst ? early.sent(".scene") : early.copyOf(".scene");
    const find = (selector: string) =>
      isFirst ? early.sent(`.scene ${selector}`) : (shown.querySelector(selector) as HTMLElement);
    const values = { score: round.score, moves: round.moves, level: round.level };
    const won = game.outcomeOf(name) === "won";
    this.headline = find("h1");
    setChildren(this.headline, fill(scene.headline, values) || config.name);
    setChildren(find("p"), fill(scene.text, values));
    showLogo(config, find(".logo"));
    drawArtwork(early, find(".artwork"), scene, won);
    find(".extras").replaceWith(slot);
    if (won) find(".copy").before(confetti());
    if (name === "intro") {
      const cta = find("[data-action=cta]");
      if (cta) cta.onclick = () => game.input("cta");
      find("[data-action=start]").onclick = () => game.show("game");
    } else {
      setChildren(find(".actions"), ...this.buttons(name));
    }
    if (!layer.firstChild) layer.append(shown);
  }

  fit(): void {
    fitScene(this.layer, this.slot);
  }

  /** Focuses the headline, so that it is read out and a late Enter presses nothing. */
  focus(): void {
    moveFocus(this.headline);
  }

  /** Makes the buttons of a scene that ends a round, with the main one first. */
  private buttons(name: SceneName): HTMLElement[] {
    const { game } = this;
    const { scenes, words, cta_url } = game.config;
    const outcome = game.outcomeOf(name);
    const ownLabel = scenes[name]?.button;
    const ctaLabel = (outcome === "won" && ownLabel) || scenes.end_card?.button;
    const cta = cta_url ? [actionButton("cta", ctaLabel, () => game.input("cta"))] : [];
    const retry = (label?: string) => actionButton("retry", label, () => game.restart());
    if (outcome === "lost") return [retry(ownLabel), ...cta];
    return outcome ? [...cta, retry(words.play_again)] : [];
  }
}
