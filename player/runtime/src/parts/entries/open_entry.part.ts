// Lets a visitor who entered before playing go on with that entry after a reload.
// The page adopts the entry's key at its next round, so the server counts rounds and tries as ever.
import type { Game } from "../../core/game";
import { lastLevel } from "../../rules/board";
import { earnsReward } from "../end_card/reward";
import { recall } from "../leads/returning";
import "./hooks";
import { goTo, type Position } from "./position";

interface OpenEntry extends Position {
  variant: string | undefined;
  /** When the entry's day ends, by this device's clock. It is null if entries are not daily. */
  until: number | null;
}

/** The form offers the entry only to the visitor whom it remembers, and only in the same release. */
function isTheirs(game: Game, { key, variant, until }: OpenEntry): boolean {
  const isOver = until !== null && Date.now() >= until;
  return !isOver && recall(game)?.key === key && variant === game.config.variant;
}

parts.push((game) => {
  const { config, keepEntry } = game;
  const fresh: Position = { key: game.key, round: 1, level: game.firstLevel };
  const stored = game.store.read("open_entry") as OpenEntry | null | undefined;
  let open = stored && isTheirs(game, stored) ? stored : undefined;

  function close(): void {
    open = undefined;
    game.store.write("open_entry", null);
  }

  /** A round that the server may have heard of is spent, since its log cannot be changed. */
  function keep(): void {
    if (!open) return;
    const { number, level, started, happenings, outcome, scene } = game.round;
    open.round = number + +(started || happenings.length > 0);
    open.level = Math.min(level + +(outcome === "won"), lastLevel(config));
    const isUsedUp = open.round > (config.rounds_per_entry ?? Infinity);
    if (scene && earnsReward(game, scene)) close();
    else game.store.write("open_entry", isUsedUp ? null : open);
  }

  // The form calls this just before it is sent. Anyone else's details need a play of their own.
  game.keepEntry = (confirming) => {
    if (open && isTheirs(game, open)) return;
    const wasTakenUp = open;
    close();
    if (wasTakenUp) {
      goTo(game, fresh);
      game.deal(fresh.level);
    }
    keepEntry?.(confirming);
  };
  let wasAtForm = false;
  game.on("scene", (name) => {
    if (wasAtForm && game.entry) {
      const { ends_in } = game.entry;
      const until = ends_in === undefined ? null : Date.now() + ends_in * 1000;
      open ??= { ...fresh, key: game.key, variant: config.variant, until };
      keep();
    }
    wasAtForm = name === "lead";
  });
  for (const moment of ["deal", "start", "trigger", "cta", "end"] as const) game.on(moment, keep);
  if (open) goTo(game, open);
});
