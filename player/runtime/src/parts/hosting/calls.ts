// Calls the server for the parts. Each call carries the round's whole report, so it stands alone.
import type { Game } from "../../core/game";
import { type Input, type Round, VERSION } from "../../rules";

declare module "../../core/config" {
  interface Config {
    release: number;
    report_url: string;
  }
}

declare module "../../core/game" {
  interface Game {
    /** At a kiosk, this makes every call, so that it can wait on the device. */
    kiosk?: (path: string, body: object) => Promise<Response | undefined>;
  }
}

/**
 * A kiosk answers with this status, in the server's place, when a call waits on the device.
 * For a claim, the body is then the server's own answer, and comes only when that does.
 */
export const WAITING = 202;
// An input takes under 24 bytes, so this many stay within the 60 kB that `keepalive` carries.
export const MOST_INPUTS = 2500;
/** A visitor is told of a failure after this many milliseconds. */
const LONGEST_WAIT = 8000;
/** A call is given up after this many, which frees its connection and lets it be sent again. */
const LONGEST_CALL = 30_000;

/** A report names its own edition, because a later page may send it under another. */
interface Edition {
  language: string;
  variant?: string | undefined;
  forced?: boolean | undefined;
}

export interface Report extends Edition {
  v: number;
  key: string;
  round: number;
  level: number;
  inputs: Input[];
}

interface Played {
  round: Round;
  inputs: Input[];
}

/** Posts to a path below the game's page. Gives nothing when the network fails. */
export function post(game: Game, path: string, body: object): Promise<Response | undefined> {
  if (game.kiosk) return game.kiosk(path, body);
  const { config } = game;
  const site = config.site ?? ((parent !== window && document.referrer.split("/")[2]) || "");
  const call = new AbortController();
  setTimeout(() => call.abort(), LONGEST_CALL);
  return fetch(`${config.report_url}../${path}/${location.search || "?"}&site=${site}`, {
    method: "POST",
    // A string goes as text/plain, which needs no preflight even from a sandboxed frame.
    body: JSON.stringify({ release: config.release, ...body }),
    // A page's keepalive calls share one allowance, and only reports must outlive it.
    keepalive: path === "report",
    credentials: "omit",
    signal: call.signal,
  }).catch(() => undefined);
}

export function editionOf({ config: { variant, forced } }: Game): Edition {
  return { language: document.documentElement.lang, variant, forced };
}

export function reportOf(game: Game, { round, inputs }: Played = game): Report {
  const { number, level } = round;
  return {
    v: VERSION,
    key: game.key,
    round: number,
    level,
    inputs: inputs.slice(0, MOST_INPUTS),
    ...editionOf(game),
  };
}

export function postRound(
  game: Game,
  path: string,
  fields: object = {},
  played?: Played,
): Promise<Response | undefined> {
  return post(game, path, { ...fields, ...reportOf(game, played) });
}

/** Limits a call that the visitor waits on. One that hangs counts as a network failure. */
export function withTimeout(call: Promise<Response | undefined>): Promise<Response | undefined> {
  return Promise.race([call, new Promise<undefined>((give) => setTimeout(give, LONGEST_WAIT))]);
}

/** Says whether the server turned the call down for good, so that trying again is no use. */
export function refused(answer: Response | undefined): boolean {
  return !!answer && !answer.ok && answer.status < 500 && answer.status !== 429;
}

export const isWaiting = (answer: Response | undefined) => answer?.status === WAITING;
