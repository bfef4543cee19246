import { boardFor } from "../rules";
import { element, moveFocus, setChildren } from "./elements";
import type { Game } from "./game";
import { type CardSize, cardSize } from "./layout";
import { Tile } from "./tile";

/** Draws the cards, and sizes them to fit the play area. */
export class BoardView {
  readonly element = element("div", "board");
  readonly area = element("div", "area", this.element);
  tiles: Tile[] = [];
  /** Whether every card shows its face, as in an opening preview. */
  revealed = false;
  private columns = 1;
  /** Sums up what the cards show, so that a tick which changes nothing touches none of them. */
  private drawn = "";

  constructor(private game: Game) {
    const { config } = game;
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", config.words.board || "");
    game.on("deal", () => this.deal());
    game.on("change", () => {
      const { number, open, matches } = game.round;
      const state = [number, matches, ...open].join();
      if (state !== this.drawn) this.update();
      this.drawn = state;
    });
    game.on("match", (move) => this.animate(move, config.right_match_animation));
    game.on("mismatch", (move) => this.animate(move, config.wrong_match_animation));
  }

  fit(): CardSize {
    const { config, round } = this.game;
    const [tiles, portrait, landscape] = boardFor(config, round.level);
    const { clientWidth, clientHeight } = this.area;
    this.columns = Math.min(tiles, innerWidth > innerHeight ? landscape : portrait);
    const theme = getComputedStyle(this.area);
    const [across = 1, down = 1] = ["--across", "--down"].map(
      (name) => +theme.getPropertyValue(name),
    );
    const size = cardSize(
      [clientWidth, clientHeight],
      [this.columns, Math.ceil(tiles / this.columns)],
      [across, down],
      config.tile_size,
    );
    const { side, margin } = size;
    const { style } = this.element;
    style.setProperty("--side", `${side}px`);
    style.setProperty("--margin", `${margin}px`);
    style.width = `${this.columns * (side * across + 2 * margin)}px`;
    return size;
  }

  focus(): void {
    moveFocus(this.tiles[0]?.button);
  }

  private deal(): void {
    const { game } = this;
    this.revealed = false;
    this.drawn = "";
    this.tiles = game.round.cards.map((card, position) => {
      const tile = new Tile(game, card, position);
      tile.button.onclick = (click) => {
        // While a wrong pair shows, the tap goes on to the page, where it may dismiss the pair.
        if (game.config.tap_to_dismiss && game.round.open.length === 2) return;
        click.stopPropagation();
        game.input("flip", position);
      };
      tile.button.onkeydown = (press) => this.step(press, position);
      return tile;
    });
    setChildren(this.element, ...this.tiles.map((tile) => tile.button));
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
