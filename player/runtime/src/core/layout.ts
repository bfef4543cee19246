/** The space between cards, as a share of a card's side. */
const GAP = 0.08;

/** A card's side and the margin around it, in whole pixels, so that rows never wrap early. */
export function cardSize(
  width: number,
  height: number,
  tiles: number,
  columns: number,
  tileSize: number,
): [side: number, margin: number] {
  const cell = Math.floor(Math.min(width / columns, height / Math.ceil(tiles / columns)));
  const wanted = Math.round((Math.min(width, height) * tileSize) / 100);
  const margin = Math.max(1, Math.round((Math.min(wanted, cell / (1 + GAP)) * GAP) / 2));
  return [Math.max(1, Math.min(wanted, cell - 2 * margin)), margin];
}

/** The size of text, from which every other length follows. */
export function typeSize(width: number, height: number): number {
  return Math.max(12, Math.min(22, Math.min(width, height) / 24, Math.max(width, height) / 36));
}
