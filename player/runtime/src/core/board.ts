import type { Early } from "../early/early";
import { boardFor } from "../rules";
import { moveFocus, setChildren } from "./elements";
import type { Game } from "./game";
import { Tile } from "./tile";

/** Runs the board of the HTML. Its cards serve the first deal, and copies serve the later ones. */
export class BoardView {
  readonly element: HTMLElement;
  readonly area: HTMLElement;
  tiles: Tile[] = [];
  /** Whether every card shows its face, as in an opening preview. */
  revealed = false;
  private columns = 1;
  /** Sums up what the cards show, so that a tick which changes nothing touches none of them. */
  private drawn = "";

  constructor(
    private game: Game,
    private early: Early,
  ) {
    const { config } = game;
    this.element = early.sent(".board");
    this.area = early.sent(".area");
    game.on("deal", () => this.deal());
    game.on("change", () => {
      if (early.flips[0]) return; // or a card that was turned early would close again
      const { number, open, matches } = game.round;
      const state = [number, matches, ...open].join();
      if (state !== this.drawn) this.update();
      this.drawn = state;
    });
    game.on("match", (move) => this.animate(move, config.right_match_animation));
    game.on("mismatch", (move) => this.animate(move, config.wrong_match_animation));
  }

  /** Tells styles/cards.css of this level's grid. Gives a card's longer side, in pixels. */
  fit(): number {
    const { area, game, tiles } = this;
    const [, portrait, landscape] = boardFor(game.config, game.round.level);
    const set = (name: string, value: string | number) =>
      this.element.style.setProperty(name, `${value}`);
    this.columns = Math.min(tiles.length, innerWidth > innerHeight ? landscape : portrait);
    set("--columns", this.columns);
    set("--rows", Math.ceil(tiles.length / this.columns));
    if (!CSS.supports("top:1cqh")) {
      set("--room-across", `${area.clientWidth}px`);
      set("--room-down", `${area.clientHeight}px`);
    }
    const { offsetWidth, offsetHeight } = (tiles[0] as Tile).button;
    return Math.max(offsetWidth, offsetHeight);
  }

  focus(): void {
    moveFocus(this.tiles[0]?.button);
  }

  private deal(): void {
    const { game, early, element } = this;
    const { cards } = game.round;
    const sent = !this.tiles[0] && element.children.length === cards.length && element.children;
    this.revealed = false;
    this.drawn = "";
    this.tiles = cards.map((card, position) => {
      const button = sent ? (sent[position] as HTMLElement) : early.copyOf("[data-card]");
      const tile = new Tile(game, button, card, position, early.faceOf(card));
      tile.button.onclick = (click) => {
        // While a wrong pair shows, the tap goes on to the page, where it may dismiss the pair.
        if (game.config.tap_to_dismiss && game.round.open.length === 2) return;
        click.stopPropagation();
        game.input("flip", position);
      };
      tile.button.onkeydown = (press) => this.step(press, position);
      return tile;
    });
    if (!sent || early.root.dataset.scene !== "game") element.classList.add("dealt");
    if (!sent) setChildren(element, ...this.tiles.map((tile) => tile.button));
  }

  update(): void {
    const { matched, open } = this.game.round;
    this.tiles.forEach((tile, card) => {
      if (matched.has(card)) tile.show("matched");
      else tile.show(this.revealed || open.includes(card) ? "up" : "down");
    });
  }

  private animate(move: number[], name: string): void {
    for (const card of move) this.tiles[card]?.animate(name);
  }

  private step(press: KeyboardEvent, from: number): void {
    const { columns, tiles } = this;
    const last = tiles.length - 1;
    const inLastRow = Math.floor(from / columns) === Math.floor(last / columns);
    const rightwards = this.game.config.right_to_left ? -1 : 1;
    const targets: Record<string, number> = {
      ArrowLeft: from - rightwards,
      ArrowRight: from + rightwards,
      ArrowUp: from - columns,
      ArrowDown: inLastRow ? from : Math.min(last, from + columns),
      Home: 0,
      End: last,
    };
    const target = targets[press.key];
    if (target === undefined || press.altKey || press.metaKey) return;
    press.preventDefault(); // or the host page would scroll
    moveFocus(tiles[target]?.button);
  }
}
