import { threshold } from "../rules/triggers";
import type { Game } from "./game";

/** The value at which a trigger ends this round, or Infinity if none does. */
export function limitOf({ config, round }: Game, variable: "errors" | "time"): number {
  const limits = config.triggers
    .filter((each) => each.variable === variable && each.comparison === "reaches" && each.scene)
    .map((each) => threshold(each, config, round.pairs));
  return Math.min(...limits.filter((limit) => limit > 0));
}
