// Tells the server of the view, then sends each round's inputs for it to replay.

import type { Input, Round } from "../../rules";
import { editionOf, MOST_INPUTS, post, postRound, refused } from "./calls";

declare module "../../core/config" {
  interface Config {
    /** A first flip waits this many milliseconds for a later report to carry it. */
    start_wait?: number;
  }
}

/** A call lets the frame be drawn first, as starting one costs a slow phone most of a frame. */
const AFTER_FRAME_MS = 30;
const FIRST_WAIT = 1000;
const LONGEST_WAIT = 60_000;

interface Log {
  round: Round;
  inputs: Input[];
  /** The server should have `due` inputs, and `sent` of them are there or on their way. */
  due: number;
  sent: number;
}

parts.push((game) => {
  const waiting = new Set<Log>();
  let current: Log | undefined;
  let wait = FIRST_WAIT;
  let timer = 0;

  async function send(log: Log): Promise<void> {
    const count = log.due;
    log.sent = count;
    const inputs = log.inputs.slice(0, count);
    const answer = await postRound(game, "report", {}, { round: log.round, inputs });

    if (answer?.ok) {
      wait = FIRST_WAIT;
    } else if (refused(answer)) {
      log.sent = Infinity; // a longer log would be refused too
    } else if (log.sent === count) {
      log.sent = 0;
      waiting.add(log);
      retryLater();
    }
  }

  function retryLater(): void {
    if (timer) return;
    // The wait is partly random, so that a crowd does not try again all at once.
    const delay = wait * (0.5 + Math.random());
    timer = setTimeout(() => {
      timer = 0;
      flush();
    }, delay);
    wait = Math.min(LONGEST_WAIT, wait * 2);
  }

  function flush(): void {
    for (const log of waiting) if (log.due > log.sent) send(log);
    waiting.clear();
  }

  function note(): void {
    const { round, inputs } = game;
    if (!round.started && !round.happenings.length) return;
    if (current?.round !== round) current = { round, inputs, due: 0, sent: 0 };
    current.due = Math.min(MOST_INPUTS, inputs.length);
    waiting.add(current);
  }

  function report(): void {
    note();
    flush();
  }

  game.on("ready", () => {
    setTimeout(
      () => post(game, "view", { ...editionOf(game), left: game.config.left }),
      AFTER_FRAME_MS,
    );
  });
  for (const moment of ["start", "trigger", "end"] as const) {
    game.on(moment, () => {
      note();
      setTimeout(flush, (moment === "start" && game.config.start_wait) || AFTER_FRAME_MS);
    });
  }
  game.on("cta", report);
  game.on("hold", (held) => held && report());
  addEventListener("pagehide", report);
  addEventListener("online", flush);
});
