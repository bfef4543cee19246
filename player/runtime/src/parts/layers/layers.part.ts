// Keeps the layers in step with the game, and answers their buttons.
// It runs after every other part, so it finds whatever they have added to the automatic layout.
import { element, moveFocus, setChildren } from "../../core/elements";
import { afterLoad, preload } from "../../core/pictures";
import { fill, local } from "../../core/text";
import type { Layer } from "./hooks";
import type { Drawn, Sheet } from "./sheet";

parts.push((game, { early, root, hud, board }) => {
  const { config } = game;
  const sheet = early.sheet as Sheet;
  const speaker = element("div", "unseen");
  const fitBoard = board.fit.bind(board);
  const withId = (id: string) => sheet.drawn.filter((each) => each.id === id);
  let isFirst = true;

  function say(text: string, { layer: { counter }, box }: Drawn): HTMLElement[] {
    const { round } = game;
    const { score, moves, level } = round;
    const filled = fill(text, { score, moves, level, ...game.sceneTexts });
    const named = game.withPrize?.(filled) ?? filled;
    const words = element("span", "", ...(game.withCode?.(named) || [named]));
    if (!counter) return [words];
    const own = hud.querySelector(`[data-counter="${counter}"]`);
    box.classList.toggle("urgent", !!own?.matches(".urgent"));
    return [words, element("b", "", own?.children[1]?.textContent || local(round[counter] ?? "∞"))];
  }

  const write = () => sheet.fit(sheet.write(say));

  function compose(name: string): void {
    const hasLayers = sheet.compose(name, isFirst && name === sheet.scene);
    setChildren(speaker);
    sheet.write(say);
    if (hasLayers && !isFirst) {
      if (name === "game") board.focus();
      else moveFocus(root.querySelector<HTMLElement>("h1.layer") || undefined);
    }
    isFirst = false;
  }

  sheet.press = ({ action, scene = "game" }: Layer) => {
    const { level, outcome } = game.round;
    if (action === "cta") game.input("cta");
    else if (action === "next" || action === "retry") game.restart(level + +(action === "next"));
    else if (action === "back") game.back?.();
    else {
      if (outcome && action === "start") game.deal(level);
      game.show(scene);
    }
  };
  game.layers = {
    write,
    show(id, on) {
      sheet.shown.set(id, on);
      for (const { box, content, layer } of withId(id)) {
        if (box.hidden !== on) continue;
        box.hidden = !on;
        box.style.removeProperty("--once");
        board.fit();
        setChildren(speaker, (on && (layer.alt || content.textContent)) || "");
      }
    },
    animate(id, animation) {
      for (const { box } of withId(id)) {
        box.style.removeProperty("--once");
        box.offsetWidth; // a layout between the two lets the same animation play again
        box.style.setProperty("--once", `${animation} .5s var(--play)`);
      }
    },
  };
  board.fit = () => {
    sheet.fit();
    return fitBoard();
  };
  speaker.setAttribute("aria-live", "polite");
  root.append(speaker);
  game.on("scene", compose);
  game.on("change", write);
  game.on("deal", () => sheet.shown.clear());
  // A scene with no outcome holds the round, yet its own layers move.
  const mark = () => root.classList.toggle("halted", game.holds.size > +game.holds.has("scene"));
  game.on("hold", mark);
  game.on("scene", mark);
  afterLoad(() => config.layer_pictures.forEach(preload));
});
