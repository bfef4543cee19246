// Asks what a win has earned, and shows it on the winning scene and in its texts.
import { actionButton, element, setChildren } from "../../core/elements";
import { insist } from "../codes/insisting";
import { claimOf } from "../codes/keeping";
import { linkWith, textWith, without, writeTexts } from "../codes/placing";
import { earnsReward } from "../end_card/reward";
import "../entries/hooks";
import { tellHost } from "../hosting/host_events";
import { prizeCard } from "./card";
import type { Answer } from "./hooks";

type State = "waiting" | "offline" | "queued" | "none" | "won";

/** The causes that have words of their own. Any other is simply no prize this time. */
const EXPLAINED = ["low_score", "no_entry", "too_fast", "closed"];

parts.push((game, { root, scene: slot, fit }) => {
  const { config } = game;
  const { words, cta_url: link = "" } = config;
  /** A game with no reward code of its own puts the prize's code where {code} stands. */
  const placesCode = !config.has_reward_code;
  const panel = element("div", "prize");
  const note = (key: string, className = "") => element("div", className, words[key] ?? "");
  let state: State = "none";
  let answer: Answer = {};
  let claimedRound = 0;
  let tryNow: (() => void) | undefined;

  function contents(): HTMLElement[] {
    const { prize, cause = "" } = answer;
    const draw = answer.in_draw ? [note("prize_draw", "prize-draw")] : [];
    const mailed = answer.mailed ? [note("prize_mailed", "prize-mailed")] : [];
    if (prize) return [prizeCard(config, answer), ...mailed, ...draw];
    if (state === "waiting") return [note("prize_waiting", "prize-note")];
    if (state === "none") {
      const said = note(EXPLAINED.includes(cause) ? `prize_${cause}` : "prize_none");
      return [element("div", "prize-note", said, ...draw)];
    }
    if (state === "queued") {
      const mail = config.mail_prizes && game.entry ? note("prize_will_mail") : "";
      return [element("div", "prize-note", note("prize_queued"), mail)];
    }
    const retry = actionButton("retry_prize", words.prize_retry, () => tryNow?.(), "");
    return [element("div", "prize-note", note("prize_offline"), retry)];
  }

  const showsPanel = () => game.outcomeOf(game.scene) === "won" && claimedRound > 0;

  function draw(): void {
    panel.dataset.prize = state;
    setChildren(panel, ...contents());
    if (placesCode) config.cta_url = linkWith(link, answer.code ?? "");
    writeTexts(game, root);
    game.keptPrizes?.show(showsPanel() ? answer : undefined);
  }

  function receive(given: Answer, round: number): void {
    given.queued?.then((late) => receive(late, round));
    // A prize stands whichever round earned it, but an earlier round's "none" says nothing now.
    if (answer.prize || (!given.prize && round !== claimedRound)) return;
    answer = given;
    state = given.prize ? "won" : given.queued ? "queued" : "none";
    draw();
    fit();
    tellHost(game, "prize", { prize: given.prize?.name ?? null, in_draw: !!given.in_draw });
  }

  function fail(retry?: () => void): void {
    tryNow = retry;
    if (state !== "waiting") return;
    state = "offline";
    draw();
    fit();
  }

  function claim(): void {
    const round = game.round.number;
    if (answer.prize || claimedRound === round) return;
    claimedRound = round;
    answer = config.sample_prize ?? {};
    if (config.sample_prize) {
      state = answer.prize ? "won" : "none";
      return;
    }
    state = "waiting";
    const own = claimOf(game);
    const asked = insist<Answer>(game, "prize", own, fail);
    game.keptPrizes?.follow(own, asked);
    asked.then((given: Answer) => receive(given, round));
  }

  panel.setAttribute("aria-live", "polite");
  game.withPrize = (text) =>
    answer.prize ? text.split("{prize}").join(answer.prize.name) : without(text, "{prize}");
  if (placesCode) game.withCode = (text) => textWith(text, answer.code ?? "");
  game.on("scene", (name) => {
    if (earnsReward(game, name)) claim();
    const isShown = showsPanel() && (!!answer.prize || earnsReward(game, name));
    root.classList.toggle("has-prize", isShown);
    if (isShown) slot.prepend(panel);
    // Every entry is a ticket, so a lost round still has good news.
    else if (game.outcomeOf(name) && game.entry?.in_draw) {
      slot.prepend(element("div", "prize", note("prize_draw", "prize-draw")));
    }
    draw();
  });
});
