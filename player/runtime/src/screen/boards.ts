// Draws the big screen's boards. Several take turns, and one that gains an entry comes first.
export interface Board {
  level: number | null;
  variant: string | null;
  rows: [name: string, milliseconds: number][];
}

interface Settings {
  locale: string;
  words: { level: string; empty: string; none: string; gone: string };
}

/** Milliseconds for which one of several boards shows. */
const TURN = 10_000;
/** A nickname with more characters than this is set smaller, so that all of it shows. */
const SHORT_NAME = 13;

export const byId = (id: string) => document.getElementById(id) as HTMLElement;
const { locale, words }: Settings = JSON.parse(byId("config").textContent ?? "");
const whole = new Intl.NumberFormat(locale);
const seconds = new Intl.NumberFormat(locale, {
  style: "unit",
  unit: "second",
  unitDisplay: "narrow",
  minimumFractionDigits: 2,
} as Intl.NumberFormatOptions);

let known: Set<string> | undefined;
let current = { title: "", since: 0 };
let onScreen = "";

export function showBoards(boards: Board[]): void {
  const before = known;
  known = new Set(([] as string[]).concat(...boards.map(keysOf)));
  const isNew = (key: string) => !!before && !before.has(key);
  const changed = boards.find((board) => keysOf(board).some(isNew));
  const at = boards.findIndex((board) => titleOf(board) === current.title);
  const staying = performance.now() - current.since < TURN ? boards[at] : undefined;
  const board = changed ?? staying ?? boards[(at + 1) % boards.length];
  if (!board) {
    draw("", [], words.none);
    return;
  }
  if (changed || !staying) current = { title: titleOf(board), since: performance.now() };
  const keys = keysOf(board);
  // Drawing the same rows again would cut short a newcomer's animation.
  if (keys.length && keys.join() === onScreen) return;
  const rows = board.rows.map((row, index) => rowOf(row, index + 1, isNew(keys[index] ?? "")));
  draw(current.title, rows, rows.length ? "" : words.empty);
  onScreen = keys.join();
}

export function showGone(): void {
  draw("", [], words.gone);
}

function draw(title: string, rows: HTMLElement[], message: string): void {
  onScreen = "";
  byId("board").textContent = title;
  byId("message").textContent = message;
  byId("rows").textContent = "";
  byId("rows").append(...rows);
}

function titleOf({ level, variant }: Board): string {
  const names = [
    level && words.level.replace("{level}", whole.format(level)),
    variant?.toUpperCase(),
  ];
  return names.filter(Boolean).join(" · ");
}

function keysOf(board: Board): string[] {
  return board.rows.map((row) => JSON.stringify([titleOf(board), row]));
}

function rowOf([name, result]: Board["rows"][0], rank: number, isNew: boolean): HTMLElement {
  const row = document.createElement("li");
  const cell = (tag: string, text: string) =>
    Object.assign(document.createElement(tag), { textContent: text });
  row.classList.toggle("new", isNew);
  row.classList.toggle("long", [...name].length > SHORT_NAME);
  // Cut off like the game's own list, and never rounded up.
  const time = seconds.format(Math.floor(result / 10) / 100);
  row.append(cell("b", whole.format(rank)), cell("bdi", name), cell("time", time));
  return row;
}
