// Draws a prize that was won, with its code or else the reference that staff can look up.
import type { Config } from "../../core/config";
import { copyButton } from "../../core/copying";
import { element } from "../../core/elements";
import type { Answer } from "./hooks";

/** A code with up to this many characters fits at full size. */
const ROOMY_LENGTH = 12;
const SMALLEST_CODE = 0.55;

function stub({ words }: Config, { code, reference }: Answer): HTMLElement | string {
  const text = code || reference;
  if (!text) return "";
  const value = element("code", "", text);
  value.dir = "ltr";
  value.translate = false;
  value.style.fontSize = `${Math.max(SMALLEST_CODE, Math.min(1, ROOMY_LENGTH / text.length))}em`;
  const select = () => getSelection()?.selectAllChildren(value);
  const button = copyButton(text, select, words.prize_copy, words.prize_copied);
  button.dataset.action = "copy_code";
  const title = element("small", "", (code ? words.prize_code : words.prize_reference) ?? "");
  return element("div", "prize-stub", element("div", "", title, element("b", "", value)), button);
}

export function prizeCard(config: Config, won: Answer): HTMLElement {
  const { prize } = won;
  const name = element("strong", "", prize?.name ?? "");
  const text = element("span", "prize-text", prize?.text ?? "");
  name.dir = text.dir = "auto";
  const about = element(
    "div",
    "",
    element("small", "", config.words.prize_title ?? ""),
    name,
    text,
  );
  const top = element("div", "prize-top", about);
  if (prize?.picture) {
    const picture = Object.assign(new Image(), { src: prize.picture.url, alt: "" });
    picture.onerror = () => picture.remove();
    top.prepend(picture);
  }
  return element("div", "prize-card", top, stub(config, won));
}
