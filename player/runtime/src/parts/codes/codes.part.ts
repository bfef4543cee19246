// Puts the reward code on a winning scene, in its text and in the CTA link. It calls no server.
import { copyButton } from "../../core/copying";
import { element, setChildren } from "../../core/elements";
import { earnsReward } from "../end_card/reward";
import type { Answer } from "./hooks";
import { linkWith, textWith, writeTexts } from "./placing";

declare module "../../core/config" {
  interface Config {
    shared_code?: string;
    code_fallback?: string;
  }
}

type State = "unearned" | "waiting" | "offline" | "none" | "issued";

/** A CTA tap waits at most this long for the code, as a tap can open a tab for only seconds. */
const LONGEST_HOLD = 3000;
/** A code with up to this many characters fits the ticket at full size. */
const ROOMY_LENGTH = 11;
const SMALLEST_CODE = 0.5;

parts.push((game, { root, scene, fit }) => {
  const { config } = game;
  const { words, cta_url: link = "" } = config;
  const panel = element("div", "reward");
  let state: State | undefined;
  let code = "";
  let refusal = config.code_fallback;
  /** Whether this visit has asked for a code. Until then, any code is from an earlier visit. */
  let hasWon = false;
  /** Counts the people at this screen, so that a late answer goes to nobody else. */
  let visitors = 0;
  /** Carries out a CTA tap that has been waiting for the code. */
  let release: (() => void) | undefined;

  function ticket(): HTMLElement {
    const value = element("code", "", code);
    value.dir = "ltr";
    value.translate = false;
    value.style.fontSize = `${Math.max(SMALLEST_CODE, Math.min(1, ROOMY_LENGTH / code.length))}em`;
    const select = () => getSelection()?.selectAllChildren(value);
    const button = copyButton(code, select, words.code_copy, words.code_copied);
    button.dataset.action = "copy_code";
    const label = game.shelf?.isUnsaved() ? words.code_unsaved : words.code_title;
    const title = element("small", "", label ?? "");
    return element("div", "ticket", element("div", "", title, element("b", "", value)), button);
  }

  function draw(): void {
    // Every note takes its room from the start, so that nothing moves when the answer comes.
    const notes = Object.entries({
      waiting: words.code_waiting,
      offline: words.code_offline,
      none: refusal,
    })
      .filter(([name]) => game.claimCode || name === state)
      .map(([name, text = ""]) => element("span", name === state ? "" : "unsaid", text));
    setChildren(panel, ...notes, ...(code ? [ticket()] : []));
    panel.dataset.code = state;
    const shown = state === "waiting" || state === "offline" ? "…" : code;
    config.cta_url = linkWith(link, code);
    game.withCode = (text) => textWith(text, shown);
    writeTexts(game, root);
  }

  function settle(reached: State): void {
    state = reached;
    draw();
    release?.();
  }

  function receive(answer: Answer): void {
    code = answer.code ?? "";
    refusal = answer.queued ? words.prize_queued : (answer.message ?? config.code_fallback);
    settle(code ? "issued" : "none");
    // A later round may have brought a code meanwhile.
    answer.queued?.then((late) => code || receive(late)).then(fit);
  }

  function fail(): void {
    if (state === "waiting") settle("offline");
  }

  function claim(): void {
    if (hasWon && state !== "none") return;
    hasWon = true;
    if (!game.claimCode) {
      game.shelf?.keepSharedCode();
      receive({ code: config.shared_code });
    } else if (!code) {
      state = "waiting";
      game.claimCode(fail).then(receive).then(fit);
    }
  }

  /** Takes up what an earlier visit left: a code, or a claim that had no answer. */
  function resume(): void {
    hasWon = false;
    const turn = ++visitors;
    code = game.shelf?.keptCode() ?? "";
    const earlier = !code && game.resumeClaim?.(fail);
    state = code ? "issued" : earlier ? "waiting" : "unearned";
    if (earlier) earlier.then((answer) => hasWon || turn !== visitors || receive(answer)).then(fit);
  }

  function holdTap(click: MouseEvent): void {
    const button = (click.target as Element).closest('[data-action="cta"]');
    if (!button || state !== "waiting") return;
    click.stopPropagation();
    if (release) return;
    const timer = setTimeout(() => release?.(), LONGEST_HOLD);
    button.setAttribute("aria-busy", "true");
    release = () => {
      release = undefined;
      clearTimeout(timer);
      button.removeAttribute("aria-busy");
      if (button.isConnected) game.input("cta");
    };
  }

  panel.setAttribute("aria-live", "polite");
  if (link.includes("{code}")) root.addEventListener("click", holdTap, true);
  game.on("scene", (name) => {
    if (game.shelf?.changedHands() || !state) resume();
    if (earnsReward(game, name)) claim();
    draw();
    const shown = game.outcomeOf(name) === "won" && state !== "unearned";
    // The leaderboard, prizes and rounds add to the end card after this.
    const isJoined = config.leaderboard || game.withPrize || config.rounds_per_entry;
    root.classList.toggle("code-alone", shown && !scene.firstChild && !isJoined);
    root.classList.toggle("has-code", shown);
    if (shown) scene.prepend(panel);
    game.shelf?.show(shown || state === "unearned" || state === "none" ? undefined : panel);
  });
});
