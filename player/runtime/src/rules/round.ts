import type { Card } from "./deal";
import { milliseconds, type Outcome, outcomeOf, type Settings, type Trigger } from "./settings";
import { crossed, threshold, type Variables } from "./triggers";

export type InputKind = "flip" | "dismiss" | "pause" | "resume" | "tick" | "cta";
export type Input = [milliseconds: number, kind: InputKind, argument: number];

export interface Happening {
  kind: "match" | "mismatch" | "trigger" | "end" | "cta";
  score: number;
  moves: number | null;
  outcome: Outcome;
  trigger?: Trigger;
}

/** The rules do not allow this input, so no real game would have logged it. */
export class IllegalInput extends Error {}

/** Gives the triggers that fire and the one whose scene opens, in a game with plain triggers. */
function firePlainly(settings: Settings, round: Round, before: Variables): [Trigger[], Trigger?] {
  const after = round.variables();
  let due = round.armed.filter((each) => crossed(each, settings, round.pairs, before, after));
  const outcome = (trigger: Trigger) => outcomeOf(settings, trigger.scene);
  // A move that both wins and loses is a win, and the losing trigger does not fire.
  if (due.map(outcome).includes("won")) due = due.filter((each) => outcome(each) !== "lost");
  // The first trigger in the list that ends the round chooses the scene.
  return [due, due.find(outcome)];
}

/** Plays one round: it takes the visitor's inputs, and records what they cause. */
export class Round {
  readonly pairs: number;
  readonly matched = new Set<number>();
  readonly happenings: Happening[] = [];
  /** The cards that are face up and not matched. */
  open: number[] = [];
  score: number;
  moves: number | null;
  matches = 0;
  errors = 0;
  /** Milliseconds since the first flip. */
  time = 0;
  outcome: Outcome = null;
  /** The scene that shows the outcome. */
  scene: string | null = null;
  started = false;
  paused = false;
  /** Milliseconds until the opening preview, or a wrong pair, starts to close. */
  wait: number;
  /** The triggers that have not fired. */
  armed: Trigger[];
  private at = 0;

  constructor(
    private settings: Settings,
    readonly cards: Card[],
    readonly number: number,
    readonly level: number,
  ) {
    this.pairs = cards.length / 2;
    this.score = settings.starting_score;
    this.moves = settings.starting_moves;
    this.wait = milliseconds(settings.preview_time || 0);
    this.armed = settings.triggers;
  }

  apply(at: number, kind: InputKind, card = 0): void {
    if (at < this.at) throw new IllegalInput("time runs backwards");
    const wasOver = this.outcome;
    this.advance(at);
    if (kind === "cta") this.note("cta");
    else if (wasOver) throw new IllegalInput("the round is over");
    // Time ran out before this input, or the input only lets time pass.
    else if (this.outcome || kind === "tick") return;
    else if (kind === "flip") this.flip(card);
    else if (kind === "dismiss") this.dismiss();
    else if (kind === (this.paused ? "resume" : "pause")) this.paused = !this.paused;
    else throw new IllegalInput(`cannot ${kind} now`);
  }

  /** Milliseconds until the round changes by itself, or Infinity if it waits for an input. */
  quietFor(): number {
    if (this.outcome) return Infinity;
    const closing = (!this.paused && this.wait) || Infinity;
    return Math.min(closing, this.clockRuns() ? this.nextAlarm() - this.time : Infinity);
  }

  private advance(at: number): void {
    const passed = at - this.at;
    this.at = at;
    if (!this.paused) this.wait = Math.max(0, this.wait - passed);
    if (this.open.length === 2 && !this.wait) this.open = [];
    if (this.clockRuns()) this.runClock(this.time + passed);
  }

  /** The clock runs through a pause if results are ranked, so a pause buys no thinking time. */
  private clockRuns(): boolean {
    return this.started && (!this.paused || !!this.settings.leaderboard);
  }

  /** Runs the clock, stopping at each time trigger so that they fire in order after a gap. */
  private runClock(until: number): void {
    while (!this.outcome && this.time < until) {
      const before = this.variables();
      this.time = Math.min(until, this.nextAlarm());
      if (this.variables().time !== before.time) this.fire(before);
    }
  }

  private nextAlarm(): number {
    const alarms = this.armed
      .filter((trigger) => trigger.variable === "time")
      .map((trigger) => threshold(trigger, this.settings, this.pairs) * 1000);
    return Math.min(...alarms.filter((alarm) => alarm > this.time));
  }

  private flip(card: number): void {
    if (this.paused || this.wait) throw new IllegalInput("the board is locked");
    if (this.moves === 0) throw new IllegalInput("no moves are left");
    if (!this.cards[card] || this.open.includes(card) || this.matched.has(card)) {
      throw new IllegalInput("that card is not face down");
    }
    this.started = true;
    if (this.open.push(card) === 2) this.settleMove();
  }

  private dismiss(): void {
    if (this.paused || this.open.length < 2 || !this.settings.tap_to_dismiss) {
      throw new IllegalInput("there is nothing to dismiss");
    }
    this.open = [];
    this.wait = 0;
  }

  private settleMove(): void {
    const { settings } = this;
    const before = this.variables();
    const [first, second] = this.open.map((card) => this.cards[card]?.face.join());
    if (this.moves !== null) this.moves--;
    if (first === second) {
      for (const card of this.open) this.matched.add(card);
      this.open = [];
      this.matches++;
      this.score += settings.score_per_match;
      this.note("match");
    } else {
      this.errors++;
      this.score = Math.max(0, this.score - (settings.mismatch_penalty || 0));
      this.wait = milliseconds(settings.flip_speed) + milliseconds(settings.reveal_time);
      this.note("mismatch");
    }
    this.fire(before);
  }

  private fire(before: Variables): void {
    const { settings } = this;
    const [due, ender] = (settings.fireTriggers || firePlainly)(settings, this, before);
    this.scene = ender?.scene || null;
    this.outcome = outcomeOf(settings, this.scene);
    this.armed = this.armed.filter((trigger) => !due.includes(trigger));
    for (const trigger of due) this.note("trigger", trigger);
    if (this.outcome) this.note("end");
  }

  variables(): Variables {
    const { score, moves, matches, errors } = this;
    return { score, moves, matches, errors, time: Math.floor(this.time / 1000) };
  }

  private note(kind: Happening["kind"], trigger?: Trigger): void {
    const { score, moves, outcome } = this;
    this.happenings.push({ kind, score, moves, outcome, trigger });
  }
}
