// For tests alone: the twin of `trace` in tests/player/rules/games.py.
import { boardFor, IllegalInput, type Input, lastLevel, Round, type Settings } from "./rules";

interface Recording {
  settings: Settings;
  key: string;
  round: number;
  level: number;
  inputs: Input[];
}

function trace({ settings, key, round: number, level, inputs }: Recording) {
  const round = new Round(settings, key, number, level);
  const steps = inputs.map((input) => {
    let refusal = null;
    try {
      round.apply(...input);
    } catch (error) {
      if (!(error instanceof IllegalInput)) throw error;
      refusal = error.message;
    }
    const { open, score, moves, matches, errors, time, wait, paused, outcome } = round;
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
  };
}

// As JSON text, which crosses to the test far faster than objects do.
Object.assign(window, {
  traceAll: (games: string) => JSON.stringify(JSON.parse(games).map(trace)),
});
