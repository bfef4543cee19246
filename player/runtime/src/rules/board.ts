import type { Settings } from "./settings";

const CURVE = [16, 20, 24, 30, 36, 42, 48, 56, 64, 72, 80, 90, 100];
const LAST_ENDLESS_LEVEL = 9999;

export type Board = [tiles: number, columnsPortrait: number, columnsLandscape: number];

export function boardFor(settings: Settings, level: number): Board {
  const listed = settings.level_mode === "list" && settings.levels?.[level - 1];
  if (listed) return [listed[0] * listed[1], ...listed];
  if (settings.level_mode === "endless") {
    const tiles = CURVE[Math.min(Math.floor((level - 1) / 5), CURVE.length - 1)] as number;
    let short = Math.floor(Math.sqrt(tiles));
    while (tiles % short) short--;
    return [tiles, short, tiles / short];
  }
  return [settings.tiles, settings.columns_portrait, settings.columns_landscape];
}

export function lastLevel({ level_mode, levels = [] }: Settings): number {
  if (level_mode === "list") return levels.length;
  return level_mode === "endless" ? LAST_ENDLESS_LEVEL : 1;
}
