import type { Round } from "./round";

/** In milliseconds. Lower is better. */
export function rankedResult({ time, errors }: Round, errorSeconds: number): number {
  return time + errors * errorSeconds * 1000;
}

export const coins = ({ score }: Round): number => Math.floor(score / 2);
