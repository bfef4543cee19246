// Asks for the code that was mailed, on a card that takes the form's place.
import { actionButton, element, moveFocus, setChildren } from "../../core/elements";
import { logoOf } from "../../core/hud";
import { local } from "../../core/text";
import { isEnter } from "../../text/enter";
import { postRound, refused, withTimeout } from "../hosting/calls";
import { fieldOf } from "../leads/fields";
import type { Entry } from "./hooks";

const CLOSED = 410;
const DIGITS = /[0-9٠-٩۰-۹०-९０-９]/g;

/** Makes the code's field, in the shape of the form's own. */
function codeInput(title: string, autocomplete: string): HTMLInputElement {
  const input = element("input");
  const note = Object.assign(element("div", "lead-error"), { id: "error-code" });
  const typing = { inputmode: "numeric", autocomplete, maxlength: "40", dir: "ltr" };
  const attributes = { name: "code", required: "", "aria-describedby": note.id, ...typing };
  for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
  element("div", "lead-field", element("label", "", element("span", "", title), input), note);
  return input;
}

parts.push((game) => {
  const { config } = game;
  const word = (key: string) => config.words[key] ?? "";

  function ask(asked: Entry, email: string, finish: (answer?: Entry) => void): HTMLElement {
    const input = codeInput(word("confirm_code"), game.kiosk ? "off" : "one-time-code");
    const field = fieldOf(input, { missing: word("lead_missing") });
    const [before = "", ...after] = word("confirm_text").split("{email}");
    const address = after.length ? element("bdi", "", email) : "";
    const text = element("p", "", before, address, after.join(""));
    const heading = element("div", "lead-heading", ...logoOf(config));
    const status = element("div");
    const sender = actionButton("confirm", word("lead_send"), send);
    const resender = actionButton("send_again", "", sendAgain, "");
    const changer = actionButton("change", word("lead_change"), () => sending || finish(), "");
    const others = element("div", "confirming-others", resender, changer);
    const steps = element("div", "", field.element, status, sender, others);
    const sheet = element("div", "lead confirming", element("div", "lead-card", heading, steps));
    let sending = false;
    let ticking = 0;

    function tell(key: string, className = "lead-error"): void {
      status.className = className;
      setChildren(status, word(key));
    }

    /** Counts down by the clock, since timers stall while the visitor is in their mail app. */
    function holdResending(seconds = 0): void {
      const due = Date.now() + seconds * 1000;
      const tick = () => {
        const left = Math.ceil((due - Date.now()) / 1000);
        resender.disabled = left > 0;
        setChildren(resender, word("confirm_again"), left > 0 ? ` (${local(left)})` : "");
        if (left > 0) ticking = setTimeout(tick, 1000);
      };
      clearTimeout(ticking);
      tick();
    }

    function setSending(now: boolean): void {
      sending = now;
      sender.setAttribute("aria-disabled", `${now}`);
      setChildren(sender, word(now ? "lead_sending" : "lead_send"));
    }

    /** Gives the server's answer, or else shows why there is none. */
    async function call(fields: object): Promise<Entry | undefined> {
      setChildren(status);
      setSending(true);
      const answer = await withTimeout(postRound(game, "confirm", fields));
      const body = await answer?.json().catch(() => undefined);
      setSending(false);
      if (answer?.ok && body) return body;
      if (body?.field === "earlier") finish();
      else if (body?.field === "code") field.check(word(`confirm_${body.cause}`));
      else if (word(`lead_${body?.cause}`)) tell(`lead_${body.cause}`);
      else if (refused(answer)) tell(answer?.status === CLOSED ? "lead_closed" : "lead_refused");
      else tell("lead_offline");
      return undefined;
    }

    async function send(): Promise<void> {
      if (sending) return;
      if (!field.check()) return moveFocus(field.control);
      // A preview has mailed nothing, so any code will do.
      const answer = config.report_url ? await call({ code: field.value() }) : {};
      if (answer) return finish(answer);
      moveFocus(field.control);
      (field.control as HTMLInputElement).select();
    }

    async function sendAgain(): Promise<void> {
      if (sending) return;
      const answer = config.report_url ? await call({ again: true }) : asked;
      if (!answer) return;
      if (answer.entry !== "confirm") return finish(answer);
      field.control.value = "";
      field.control.dispatchEvent(new Event("input")); // which clears its error
      tell("confirm_sent", "confirming-sent");
      holdResending(answer.again_in);
      moveFocus(field.control);
    }

    heading.append(element("h1", "", word("confirm_headline")), text);
    status.setAttribute("role", "alert");
    field.control.addEventListener("input", () => {
      if (field.control.value.match(DIGITS)?.length === asked.digits && asked.digits) send();
    });
    field.control.onkeydown = (press) => {
      if (isEnter(press)) send();
    };
    holdResending(asked.again_in);
    return sheet;
  }

  game.confirmEmail = (asked, email) =>
    new Promise((resolve) => {
      const form = game.form?.sheet as HTMLElement;
      const sheet = ask(asked, email, (answer) => {
        sheet.replaceWith(form);
        resolve(answer);
      });
      form.replaceWith(sheet);
      moveFocus(sheet.querySelector("input") as HTMLElement);
    });
});
