// Only tests use this. It gives the same account as `trace` in tests/player/rules/games.py.
import { boardFor, IllegalInput, type Input, lastLevel, Round, type Settings } from ".";
import { deal } from "./deal";
import { Dice } from "./dice";
import { fireWithActions } from "./firing";
import { classifyMoves } from "./move_classes";
import { dealPatterns } from "./patterns";
import { coins, rankedResult } from "./rewards";

interface Abilities {
  patterns?: boolean;
  move_classes?: boolean;
  coins?: boolean;
  error_seconds?: number;
}

interface Recording {
  settings: Settings & Abilities;
  key: string;
  round: number;
  level: number;
  inputs: Input[];
}

function trace({ settings, key, round: number, level, inputs }: Recording) {
  if (settings.patterns) settings.dealFaces = dealPatterns;
  if (settings.triggers.some((each) => each.actions || each.only_if || each.variable === "item")) {
    settings.fireTriggers = fireWithActions;
  }
  const round = new Round(settings, deal(settings, level, new Dice(key, number)), number, level);
  const made: number[][] = [];
  const steps = inputs.map((input) => {
    const move = [...round.open, input[2]];
    let refusal = null;
    try {
      round.apply(...input);
    } catch (error) {
      if (!(error instanceof IllegalInput)) throw error;
      refusal = error.message;
    }
    const { open, score, moves, matches, errors, time, wait, paused, outcome } = round;
    if (matches + errors > made.length) made.push(move);
    return [refusal, [...open], score, moves, matches, errors, time, wait, paused, outcome];
  });
  return {
    board: boardFor(settings, level),
    last_level: lastLevel(settings),
    cards: round.cards.map(({ face, side }) => [face, side]),
    steps,
    happenings: round.happenings.map(({ kind, score, moves, outcome, trigger }) => [
      kind,
      score,
      moves,
      outcome,
      trigger?.id,
    ]),
    // JSON leaves out whatever is undefined.
    scene: settings.outcomes && round.scene,
    classes: settings.move_classes ? classifyMoves(round.cards, made) : undefined,
    coins: settings.coins ? coins(round) : undefined,
    result:
      settings.error_seconds === undefined
        ? undefined
        : rankedResult(round, settings.error_seconds),
  };
}

// The games travel as JSON text, which crosses to the test far faster than objects do.
Object.assign(window, {
  traceAll: (games: string) => JSON.stringify(JSON.parse(games).map(trace)),
});
