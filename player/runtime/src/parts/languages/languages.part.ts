// Lets a visitor pick another language. A page holds one, so the switch loads the page again.
// It works until the first move: a later switch would lose the round, and give one view two plays.
import { iconButton } from "../../core/controls";
import { actionButton, element } from "../../core/elements";

declare module "../../core/config" {
  interface Config {
    /** Each language's code, and its name in itself. */
    languages: [string, string][];
    /** After a switch: the language that the view is counted under, and the site it came from. */
    left?: string | null;
    site?: string;
  }
}

const GLOBE = "M12 3a9 9 0 000 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18";
const CROSS = "M6 6l12 12M18 6L6 18";

parts.push((game, { early, root, controls }) => {
  const { config } = game;
  const current = document.documentElement.lang;
  const address = new URL(location.href);
  if (address.searchParams.has("switched")) {
    config.left = address.searchParams.get("left");
    config.site = address.searchParams.get("site") || "";
    // Without these, a reload or a copy of the address is an ordinary view again.
    for (const name of ["switched", "left", "site"]) address.searchParams.delete(name);
    history.replaceState(null, "", address.href);
  }

  function switchTo(language: string): void {
    if (language === current) return;
    const next = new URL(location.href);
    const site = config.site ?? ((parent !== window && document.referrer.split("/")[2]) || "");
    next.searchParams.set("lang", language);
    next.searchParams.set("switched", config.variant || "a");
    next.searchParams.set("left", current);
    next.searchParams.set("site", site);
    location.replace(next.href);
  }

  const choices = config.languages.map(([code, name]) => {
    const choice = actionButton("language", name, () => switchTo(code), "");
    choice.lang = code;
    choice.setAttribute("aria-current", `${code === current}`);
    return choice;
  });
  const list = element("div", "language-list", ...choices);
  list.hidden = true;
  list.setAttribute("role", "group");
  list.setAttribute("aria-label", config.words.language || "");
  const opener = iconButton("languages", config.words.language, GLOBE, () => show(!!list.hidden));
  opener.classList.add("language-switch");
  opener.setAttribute("aria-expanded", "false");

  function show(open: boolean): void {
    list.hidden = !open;
    opener.setAttribute("aria-expanded", `${open}`);
    opener.querySelector("path")?.setAttribute("d", open ? CROSS : GLOBE);
    game.hold("languages", open);
    if (open) choices.find(({ lang }) => lang === current)?.focus();
  }

  function close(): void {
    show(false);
    opener.focus();
  }

  list.onclick = (click) => {
    click.stopPropagation();
    close();
  };
  addEventListener("keydown", ({ key }) => key === "Escape" && !list.hidden && close());
  addEventListener("focusin", ({ target }) => {
    if (!list.hidden && target !== opener && !list.contains(target as Node)) show(false);
  });

  // It has a scene's corner. The board has no free corner, so there it joins the controls.
  const opensOnBoard = !config.scene && !config.scenes.intro;
  if (opensOnBoard) controls.append(opener);
  root.append(list);
  game.on("scene", (name) => {
    if (name !== "game" && !opener.disabled) early.sent(".stage").append(opener);
    else if (opensOnBoard) controls.append(opener);
    else opener.remove();
  });
  game.on("start", () => {
    opener.disabled = true;
  });
});
