// Adds the scene `limit`, which tells a person with no entries or rounds left when to come back.
/// <reference lib="es2020.intl" />
import { actionButton, element, setChildren } from "../../core/elements";
import { fill } from "../../core/text";
import "../layers/hooks";
import type { Entry } from "./hooks";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const REFRESH = 20_000;

parts.push((game, { root, scene: slot }) => {
  const { config } = game;
  const { words } = config;
  const locale = config.number_locale || document.documentElement.lang;
  let isMet = false;
  /** When the next entry opens, by this device's clock. */
  let backAt = 0;

  /** Says how long the wait is, such as "in 5 hours". */
  function dayText(): string {
    const wait = Math.max(MINUTE, backAt - Date.now());
    const [length, unit] = wait < HOUR ? [MINUTE, "minute" as const] : [HOUR, "hour" as const];
    const when = new Intl.RelativeTimeFormat(locale).format(Math.round(wait / length), unit);
    return fill(words.limit_day_text, { when });
  }

  function describe({ why, back_in }: Entry): void {
    backAt = back_in ? Date.now() + back_in * 1000 : 0;
    const forGood = why === "rounds" ? words.limit_rounds : words.limit_headline;
    const headline = (backAt ? words.limit_day_headline : forGood) ?? "";
    const text = backAt ? dayText() : (words.limit_text ?? "");
    config.scenes.limit = { headline, text, image: null, button: "" };
  }

  function clockTime(): HTMLElement {
    const moment = new Date(Math.round(backAt / MINUTE) * MINUTE);
    const form = { weekday: "long", hour: "numeric", minute: "2-digit" } as const;
    const time = element("time", "back-at", moment.toLocaleString(locale, form));
    time.dateTime = moment.toISOString();
    return time;
  }

  function sceneTexts(): Record<string, string> {
    const { headline = "", text = "" } = config.scenes.limit ?? {};
    if (!backAt) return { headline, text, time: "" };
    return { headline, text: dayText(), time: clockTime().textContent ?? "" };
  }

  function refresh(): void {
    if (game.scene !== "limit" || !backAt) return;
    if (Date.now() > backAt) location.reload();
    const text = root.querySelector(".copy > p");
    if (text) setChildren(text, dayText());
    game.sceneTexts = sceneTexts();
    game.layers?.write();
  }

  game.meetLimit = (answer) => {
    isMet = true;
    describe(answer);
    setInterval(refresh, REFRESH);
  };
  const route = game.route;
  game.route = (due) => (isMet ? "limit" : route(due));
  game.on("scene", (name) => {
    game.sceneTexts = name === "limit" ? sceneTexts() : undefined;
    if (name !== "limit") return;
    if (backAt) slot.append(clockTime());
    if (!config.cta_url) return;
    const cta = actionButton("cta", config.scenes.end_card?.button, () => game.input("cta"));
    root.querySelector(".actions")?.append(cta);
  });

  if (config.report_url) return;
  // A preview shows what somebody would see who came back later today.
  const untilMidnight = (new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000;
  describe({ back_in: config.entries_per_day && untilMidnight });
});
