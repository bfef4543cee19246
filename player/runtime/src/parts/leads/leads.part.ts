// Shows the lead form as a scene, once in a play: before the board or before the reward.

import type { SceneName } from "../../core/config";
import { actionButton, moveFocus, setChildren } from "../../core/elements";
import { showLogo } from "../../core/hud";
import "../codes/hooks";
import { earnsReward } from "../end_card/reward";
import type { Entry } from "../entries/hooks";
import { postRound, refused, withTimeout } from "../hosting/calls";
import "../prizes/hooks";
import { sendOnEnter } from "./enter";
import type { Field } from "./fields";
import { openLegalLinks } from "./legal_links";
import { fieldsIn, leadFrom } from "./questions";
import { type Earlier, forget, knownAs, recall, remember } from "./returning";

declare module "../../core/config" {
  interface Config {
    lead_form: "before_play" | "before_reward";
  }
}

/** For this many milliseconds, a double tap's second half must not press the next scene. */
const DOUBLE_TAP = 350;
const CLOSED = 410;
const WRONG_FIELD = 422;

parts.push((game, { early: { sent }, root, table }) => {
  const { config } = game;
  const word = (key: string) => config.words[`lead_${key}`] ?? "";
  const moment = config.lead_form === "before_play" ? "play" : "reward";
  const sheet = sent(".lead");
  const headline = sent(".lead h1");
  const text = sent(".lead p");
  const form = sent(".lead form");
  const asked = sent(".lead-fields");
  const links = sent(".lead-fields+div");
  const actions = sent(".lead-actions");
  const status = sent(".lead [role=alert]");
  const sender = sent("[data-action=send]");
  const skipper =
    sent<HTMLElement | undefined>("[data-action=skip]") ??
    Object.assign(actionButton("skip", word("skip"), leave), { type: "button" });
  const fields = fieldsIn(form, config);
  /** The scene that the form stands in front of. */
  let next: SceneName = "game";
  let hasShown = false;
  let done = false;
  let pressing = false;
  let sending = false;
  let saidToBeNew = false;
  let earlier: Earlier | undefined;

  /** Shows the fields, or in their place the visitor who has filled them in before. */
  function ask(known?: Earlier): void {
    earlier = known;
    text.hidden = !!known;
    if (known) setChildren(asked, knownAs(known, word("change"), takeOver));
    else setChildren(asked, ...fields.map((each) => each.element));
    showMore();
  }

  /** Marks the form while some of it lies behind the buttons, which stay in view. */
  function showMore(): void {
    const below = sheet.scrollHeight - sheet.clientHeight - sheet.scrollTop;
    const hidden = links.getBoundingClientRect().bottom - actions.getBoundingClientRect().top;
    sheet.classList.toggle("lead-more", below > 1 && hidden > 4);
  }

  function takeOver(): void {
    saidToBeNew = true;
    askAfresh();
  }

  function askAfresh(): void {
    if (sending) return;
    forget(game);
    ask();
    if (fields[0]) point(fields[0]);
  }

  /** Scrolls the target into view. scrollIntoView would scroll the host page too. */
  function reveal(target: Element): void {
    const { top, bottom } = target.getBoundingClientRect();
    const room = sheet.clientHeight - (target === actions ? 0 : actions.offsetHeight);
    if (top < 0 || bottom > room) sheet.scrollTop += (top + bottom - room) / 2;
  }

  function point(field: Field): void {
    moveFocus(field.control);
    reveal(field.element);
  }

  function setSending(now: boolean): void {
    sending = now;
    sender.setAttribute("aria-disabled", `${now}`);
    setChildren(sender, word(now ? "sending" : "send"));
  }

  async function send(): Promise<void> {
    if (sending || done) return;
    setChildren(status);
    const [wrong] = earlier ? [] : fields.filter((each) => !each.check());
    if (wrong) return point(wrong);
    const email = earlier?.hint ?? `${fields[0]?.value()}`;
    // A preview has no server to send to.
    if (!config.report_url) return goOn(game.confirmEmail ? { entry: "confirm" } : {}, email);
    const lead = earlier
      ? { earlier: earlier.key, has_code: !!game.shelf?.keptCode() }
      : leadFrom(fields);
    setSending(true);
    game.keepEntry?.();
    const answer = await withTimeout(postRound(game, "lead", { lead }));
    const body = await answer?.json().catch(() => undefined);
    setSending(false);
    if (!answer?.ok || (game.followEntry && !body)) return explain(answer, body);
    if (!earlier) {
      if (!game.followEntry) remember(game, email);
      game.shelf?.passTo(email, saidToBeNew);
      game.keptPrizes?.passTo(email);
    }
    goOn(body, email);
  }

  function goOn(answer: Entry, email: string): void {
    if (game.followEntry) game.followEntry(answer, email);
    else leave();
  }

  function explain(answer?: Response, body?: { field?: string; cause?: string }) {
    if (earlier && answer?.status === WRONG_FIELD) return askAfresh(); // it has been erased
    const reason = word(`${body?.cause}`);
    const wrong = answer?.status === WRONG_FIELD && fields.find(({ name }) => name === body?.field);
    if (wrong && !wrong.check(reason || true)) return point(wrong);
    if (refused(answer)) {
      setChildren(status, word(answer?.status === CLOSED ? "closed" : "refused"));
      actions.append(skipper); // trying again is no use, and the form must not be a dead end
    } else {
      setChildren(status, reason || word("offline"));
    }
    reveal(actions);
  }

  function leave(): void {
    if (done) return;
    done = true;
    root.classList.add("lead-leaving");
    setTimeout(() => root.classList.remove("lead-leaving"), DOUBLE_TAP);
    game.show(next);
  }

  showLogo(config, sent(".lead .logo"));
  openLegalLinks(links, config);
  sender.onclick = send;
  skipper.onclick = leave;
  sheet.onscroll = showMore;
  form.addEventListener("focusin", ({ target }) => {
    // A tap needs no help, and its target must not move between press and release.
    if (!pressing && !actions.contains(target as Node)) reveal(target as Element);
  });
  form.onmousedown = () => {
    pressing = true;
    setTimeout(() => {
      pressing = false;
    });
  };
  sendOnEnter(form, send);
  // A phone's keyboard resizes the frame, which may hide the field that is being typed in.
  addEventListener("resize", () => {
    const typing = fields.find(({ control }) => control === document.activeElement);
    if (typing) reveal(typing.element);
    showMore();
  });

  game.form = { sheet, leave, reopen: takeOver };
  game.route = (scene) => {
    if (done || !(moment === "play" ? scene === "game" : earnsReward(game, scene))) return scene;
    next = scene;
    return "lead";
  };
  game.on("scene", (name) => {
    if (name !== "lead") return sheet.remove();
    const known = !hasShown && recall(game);
    hasShown = true;
    if (known) ask(known);
    if (!sheet.isConnected) table.after(sheet);
    showMore();
    // A visitor may have begun to type before the runtime came.
    if (!sheet.contains(document.activeElement)) moveFocus(headline);
  });
});
