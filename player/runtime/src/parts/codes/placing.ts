// Puts a code or a prize into the marketer's text and link, which must also read well without one.
import { element, setChildren } from "../../core/elements";
import type { Game } from "../../core/game";
import { fill } from "../../core/text";
import "../layers/hooks";

const PLACE = "{code}";
const SENTENCES = /[\s\S]*?(?:[.!?؟।]+["'”’»)]*\s+|[。！？\n]\s*|$)/g;

/** Drops each sentence that holds this placeholder. */
export function without(text: string, place: string): string {
  if (!text.includes(place)) return text;
  const kept = (text.match(SENTENCES) ?? []).filter((each) => !each.includes(place));
  return kept.join("").trim();
}

/** Gives a text's pieces. With no code, each sentence that would hold it is dropped. */
export function textWith(text: string, code: string): (string | HTMLElement)[] {
  if (!code) return [without(text, PLACE)];
  const pieces: (string | HTMLElement)[] = [];
  for (const piece of text.split(PLACE)) pieces.push(element("bdi", "whole-code", code), piece);
  return pieces.slice(1);
}

/** Writes the scene's texts again, with the code and the prize as they now stand. */
export function writeTexts(game: Game, root: HTMLElement): void {
  const { config, round } = game;
  const { score, moves, level } = round;
  const { headline = "", text = "" } = config.scenes[game.scene] ?? {};
  const standIn = config.words.prize_thanks ?? config.name;
  for (const [tag, written] of Object.entries({ h1: headline, p: text })) {
    const holder = root.querySelector(`.copy > ${tag}`);
    if (!holder || !/\{(code|prize)\}/.test(written)) continue;
    const filled = fill(written, { score, moves, level });
    const named = game.withPrize?.(filled) ?? filled;
    setChildren(holder, ...(game.withCode?.(named) ?? [named]));
    if (tag === "h1" && !holder.textContent) setChildren(holder, standIn);
  }
  game.layers?.write();
}

/** With no code, a query parameter that holds nothing else is dropped. */
export function linkWith(link: string, code: string): string {
  const trimmed = link.replace(/^([^?#]*)\?([^#]*)/, (_, to: string, query: string) => {
    const kept = query.split("&").filter((each) => code || !/^([^=]*=)?\{code\}$/.test(each));
    return kept.length ? `${to}?${kept.join("&")}` : to;
  });
  return fill(trimmed, { code: encodeURIComponent(code) });
}
