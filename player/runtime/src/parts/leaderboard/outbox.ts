// Sends results until the server has answered. One with a nickname also outlasts the page.
import type { Game } from "../../core/game";
import { isWaiting, post, type Report, refused, withTimeout } from "../hosting/calls";
import type { Standing } from "./standing";

const SAVED_AS = "unsent_results";
const MOST_SAVED = 20;
const FIRST_WAIT = 2000;
const LONGEST_WAIT = 60_000;

/** A won round. A guest's has an empty name. */
export interface Result extends Report {
  release: number;
  name: string;
}

/** This is the standing, the status of a refusal or of waiting at a kiosk, or else nothing. */
export type Reply = Standing | number | undefined;

const sameRound = (one: Result, other: Result) =>
  one.key === other.key && one.round === other.round;

export class Outbox {
  private unsent: Result[];
  private underWay = new Set<Result>();
  private wait = FIRST_WAIT;
  private timer = 0;

  constructor(
    private game: Game,
    private onReply: (result: Result, reply: Reply) => void,
  ) {
    this.unsent = this.saved();
    addEventListener("online", () => this.flush());
  }

  /** Sends a result, in place of any unsent one of the same round. */
  add(result: Result): void {
    const others = (all: Result[]) => all.filter((each) => each.name && !sameRound(each, result));
    this.unsent = [...others(this.unsent), result];
    if (result.name) this.save([...others(this.saved()), result]);
    this.send(result);
  }

  flush(): void {
    for (const result of this.unsent) this.send(result);
  }

  /** Gives up every unsent result. */
  clear(): void {
    this.unsent = [];
    this.save([]);
  }

  private async send(result: Result): Promise<void> {
    if (this.underWay.has(result)) return;
    this.underWay.add(result);
    const answer = await withTimeout(post(this.game, "leaderboard", result));
    let reply: Reply = refused(answer) || isWaiting(answer) ? answer?.status : undefined;
    if (!reply && answer?.ok) reply = await answer.json().catch(() => undefined);
    this.underWay.delete(result);
    if (!this.unsent.includes(result)) return;
    if (reply) {
      this.wait = FIRST_WAIT;
      this.unsent = this.unsent.filter((each) => each !== result);
      if (result.name) this.save(this.saved().filter((each) => !sameRound(each, result)));
    } else {
      this.retryLater();
    }
    this.onReply(result, reply);
  }

  private retryLater(): void {
    if (this.timer) return;
    // The wait is partly random, so that a crowd does not try again all at once.
    const delay = this.wait * (0.5 + Math.random());
    this.wait = Math.min(LONGEST_WAIT, this.wait * 2);
    this.timer = setTimeout(() => {
      this.timer = 0;
      this.flush();
    }, delay);
  }

  /** Reads anew each time, as another tab may have saved. The server checks all but the name. */
  private saved(): Result[] {
    const saved = this.game.store.read(SAVED_AS);
    return Array.isArray(saved) ? saved.filter((each) => each?.name).slice(-MOST_SAVED) : [];
  }

  private save(results: Result[]): void {
    this.game.store.write(SAVED_AS, results);
  }
}
