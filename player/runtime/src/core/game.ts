import type { Early } from "../early/early";
import {
  type Happening,
  IllegalInput,
  type Input,
  type InputKind,
  milliseconds,
  type Outcome,
  outcomeOf,
  Round,
} from "../rules";
import type { Config, SceneName } from "./config";
import { memoryStore } from "./store";
import { type Cancel, Timers } from "./timers";

/** A match animation lasts this many milliseconds. Keep styles/effects.css in step. */
export const EFFECT_TIME = 500;
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export interface Events {
  /** The first scene is up. */
  ready: undefined;
  /** A new round has been dealt. */
  deal: undefined;
  /** A round's first flip. */
  start: undefined;
  flip: number;
  /** These two carry the move's cards. */
  match: number[];
  mismatch: number[];
  trigger: Happening;
  end: Happening;
  cta: Happening;
  /** The round may have changed, by an input or by time passing. */
  change: undefined;
  scene: SceneName;
  /** Whether anything now holds the game still. */
  hold: boolean;
}

/** Runs the rounds of one play, logs their inputs and announces what happens. It uses no DOM. */
export class Game {
  readonly config: Config;
  /** The play's secret, from which every deal derives. */
  key: string;
  round!: Round;
  /** This round's accepted inputs. */
  inputs: Input[] = [];
  scene: SceneName = "intro";
  /** The level of the first round. A part may set it before boot. */
  firstLevel = 1;
  store = memoryStore();
  /** Milliseconds from the end of the last flip to the scene. A part may raise it for a move. */
  linger = EFFECT_TIME;
  /** Chooses the scene to show when one is due. A part may replace this to show its own first. */
  route = (due: SceneName): SceneName => due;
  /** The reasons for which the game is held. */
  readonly holds = new Set<string>();
  /** When this round's board first showed, by `performance.now`. Inputs are timed from it. */
  began: number | undefined;
  private timers = new Timers();
  private listeners: [keyof Events, (detail: never) => void][] = [];
  /** This timeout wakes the rules. It never freezes, as the rules know what a pause stops. */
  private alarm = 0;

  constructor(private early: Early) {
    this.config = early.config;
    this.key = early.key;
  }

  on<Type extends keyof Events>(type: Type, listener: (detail: Events[Type]) => void): void {
    this.listeners.push([type, listener]);
  }

  /** Says whether a scene shows a win, a loss or neither. Ask this; never test a scene's name. */
  outcomeOf(scene: SceneName | null): Outcome {
    return outcomeOf(this.config, scene);
  }

  get held(): boolean {
    return this.holds.size > 0;
  }

  /** Starts a timer that freezes while the game is held, and is cancelled at the next deal. */
  after(wait: number, act: () => void): Cancel {
    return this.timers.add(wait, act);
  }

  /** Starts the first round, and plays the taps that came early, each at its own time. */
  boot(): void {
    const { flips, pastIntro } = this.early;
    this.deal(this.firstLevel);
    const { scene = "intro", scenes } = this.config;
    this.show(scenes[scene] && !pastIntro ? scene : "game");
    this.emit("ready");
    if (!flips[0]) return;
    this.began = flips[0][1];
    for (let flip = flips.shift(); flip; flip = flips.shift()) this.input("flip", ...flip);
    this.input("tick");
  }

  /** Abandons the round, in whatever phase, for a new one. */
  restart(level = this.round.level): void {
    this.deal(level);
    this.show("game");
  }

  show(due: SceneName): void {
    const scene = this.route(due);
    this.scene = scene;
    if (scene === "game" && this.began === undefined) {
      this.began = performance.now();
      this.input(this.held ? "pause" : "tick", 0, this.began);
    }
    this.emit("scene", scene);
  }

  /** Adds or removes a reason to pause, such as "hidden". The game is held while any remains. */
  hold(reason: string, held: boolean): void {
    const was = this.held;
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
    if (was === this.held) return;
    this.timers.freeze(!was);
    if (this.began !== undefined) this.input(was ? "resume" : "pause");
    this.emit("hold", !was);
  }

  /** Offers the rules an input. One that they refuse does nothing. */
  input(kind: InputKind, card = 0, when = performance.now()): void {
    const { round } = this;
    const at = this.began === undefined ? 0 : Math.floor(when - this.began);
    const wasOver = round.outcome;
    // Time is applied first, so that what it causes is logged even if the input is refused.
    this.apply([at, "tick", 0]);
    if (kind !== "tick") this.apply([at, kind, card]);
    if (wasOver || this.began === undefined) return;
    clearTimeout(this.alarm);
    const quiet = round.quietFor();
    const { scene } = round;
    if (scene) {
      this.after(milliseconds(this.config.flip_speed) + this.linger, () => this.show(scene));
    } else if (quiet < LONGEST_TIMEOUT) {
      this.alarm = setTimeout(() => this.input("tick"), quiet);
    }
  }

  deal(level: number): void {
    clearTimeout(this.alarm);
    this.timers.clear();
    this.linger = EFFECT_TIME;
    const number = (this.round?.number || 0) + 1;
    this.round = new Round(
      this.config,
      this.early.dealCards(this.key, number, level),
      number,
      level,
    );
    this.inputs = [];
    this.began = undefined;
    this.emit("deal");
    this.emit("change");
  }

  private apply(input: Input): void {
    const { round } = this;
    const [, kind, card] = input;
    const { started, happenings } = round;
    const known = happenings.length;
    const move = [...round.open, card];
    try {
      round.apply(...input);
    } catch (error) {
      if (error instanceof IllegalInput) return;
      throw error;
    }
    const caused = happenings.slice(known);
    if (kind !== "tick" || caused.length) this.inputs.push(input);
    this.emit("change");
    if (round.started !== started) this.emit("start");
    if (kind === "flip") {
      this.linger = EFFECT_TIME;
      this.emit("flip", card);
    }
    for (const happening of caused) {
      this.emit(happening.kind, happening.kind.endsWith("match") ? move : happening);
    }
  }

  private emit<Type extends keyof Events>(type: Type, detail?: Events[Type]): void {
    for (const [wanted, listener] of this.listeners) if (wanted === type) listener(detail as never);
  }
}
