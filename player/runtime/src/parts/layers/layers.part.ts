// Makes the elements of a layered scene, and moves the game's own blocks into them.
// It runs after every other part, so it finds whatever they have added to the automatic layout.
import { element, moveFocus, setChildren } from "../../core/elements";
import { fill, local } from "../../core/text";
import { fitContents } from "./fitting";
import type { Layer } from "./hooks";

interface Drawn {
  layer: Layer;
  box: HTMLElement;
  content: HTMLElement;
  /** What actions know it by. A button that leads nowhere has none, so nothing shows it. */
  id?: string;
  /** What the content last said, so that only a change is written and fitted. */
  said?: string;
}

const NEXT = '[data-action="next"]';
const BLOCKS: Record<string, string> = {
  board: ".area",
  controls: ".controls",
  reward: ".prize,.reward",
  leaderboard: '[data-action="leaderboard"],.ranking',
  artwork: ".artwork,.confetti",
  extras: '.kicker,.verdict,.coins,.tally,.rounds,[data-action="show_progress"]',
};

parts.push((game, { root, table, hud, controls, board, scene: slot }) => {
  const { config } = game;
  const stage = root.querySelector(".stage") as HTMLElement;
  const sheet = element("div");
  /** Holds what must not be lost, when a scene has no layer for it. */
  const tray = element("div", "tray");
  const speaker = element("div", "unseen");
  const shown = new Map<string | undefined, boolean>();
  const fitBoard = board.fit.bind(board);
  const onTable = [...table.children];
  /** Holding the pictures keeps them in memory, so that rounds can be played with no server. */
  const kept: HTMLImageElement[] = [];
  let drawn: Drawn[] = [];
  let isFirst = true;
  /** The automatic layout of the scene that shows. */
  let automatic: HTMLElement = table;

  const picture = (src: string) => Object.assign(new Image(), { src, alt: "", draggable: false });
  const find = (selector: string) => automatic.querySelectorAll<HTMLElement>(selector);
  const withId = (id: string) => drawn.filter((each) => each.id === id);

  function press({ action, scene = "game" }: Layer): void {
    const { level, outcome } = game.round;
    if (action === "cta") game.input("cta");
    else if (action === "next" || action === "retry") game.restart(level + +(action === "next"));
    else if (action === "back") game.back?.();
    else {
      if (outcome && action === "start") game.deal(level);
      game.show(scene);
    }
  }

  function draw(designed: Layer): Drawn {
    const hasNext = find(NEXT).length;
    const layer = hasNext ? designed : { ...designed, ...designed.last };
    const { id, type, tag, alt, action, item, counter } = layer;
    const content = element("div");
    const skin = element("div", "", content);
    const box = element(tag || "div", `layer layer-${type} ${layer.class}`, skin);
    const face = config.items[(item || 0) - 1];
    const src =
      type === "logo"
        ? config.logo
        : face?.faces[0]?.image || config.layer_pictures[layer.image ?? -1];
    const isIdle = action === "cta" ? !config.cta_url : action === "next" && !hasNext;
    if (id) box.dataset.layer = id;
    if (counter) box.dataset.counter = counter;
    box.hidden = isIdle || !(shown.get(id) ?? !layer.hidden);
    if (src) skin.prepend(Object.assign(picture(src), { alt: (!action && alt) || "" }));
    else if (face) {
      const [first] = face.faces;
      content.append(
        element("span", "face", config.drawFace?.(first) || first?.text || face.label),
      );
    }
    if (action) {
      box.dataset.action = action;
      if (tag === "button") box.onclick = () => press(layer);
      if (alt) box.setAttribute("aria-label", alt);
    } else if (type === "shape" || (type === "picture" && !src)) {
      box.setAttribute(alt ? "role" : "aria-hidden", alt ? "img" : "true");
      if (alt) box.setAttribute("aria-label", alt);
    }
    if (tag === "h1") box.tabIndex = -1;
    if (BLOCKS[type] && (automatic === table || !box.hidden)) {
      content.append(...(type === "controls" ? [controls] : find(BLOCKS[type])));
      skin.hidden = !content.firstChild;
    }
    return { layer, box, content, id: isIdle ? undefined : id };
  }

  function write(): void {
    const { round } = game;
    const { score, moves, level } = round;
    const changed = drawn.filter((each) => {
      const { text, counter } = each.layer;
      if (!text) return false;
      const filled = fill(text, { score, moves, level, ...game.sceneTexts });
      const named = game.withPrize?.(filled) ?? filled;
      const pieces = game.withCode?.(named) || [named];
      const next = element("span", "", ...pieces);
      const own = hud.querySelector(`[data-counter="${counter}"]`);
      const figure = counter ? own?.children[1]?.textContent || local(round[counter] ?? "∞") : "";
      const said = next.textContent + figure;
      each.box.classList.toggle("urgent", !!own?.matches(".urgent"));
      if (said === each.said) return false;
      each.said = said;
      setChildren(each.content, next, counter ? element("b", "", figure) : "");
      return true;
    });
    fitContents(changed.map(({ content }) => content));
  }

  function compose(name: string): void {
    const at = config.layers.findIndex(([key]) => key === name);
    const [, layers, needed = []] = config.layers[at] || [];
    const inPlay = name === "game";
    if (onTable.some((each) => each.parentNode !== table)) table.append(...onTable);
    automatic = (!inPlay && root.querySelector<HTMLElement>(".scene")) || table;
    setChildren(tray);
    setChildren(speaker);
    drawn = (layers || []).map(draw);
    sheet.className = `layers s${at}`;
    setChildren(sheet, ...drawn.map(({ box }) => box));
    if (layers && (!inPlay || !table.contains(board.area))) {
      const vital = [BLOCKS.reward, BLOCKS.leaderboard, BLOCKS.controls, ".rounds", ...needed];
      tray.append(...find(vital.join()));
      setChildren(slot);
      if (inPlay) setChildren(table, onTable[0] as Element);
      else automatic.remove();
    }
    // A link that the frame blocks is offered in the slot.
    if (layers && !slot.isConnected) tray.append(slot);
    write();
    if (layers && !isFirst) {
      if (inPlay) board.focus();
      else moveFocus(sheet.querySelector<HTMLElement>("h1") || undefined);
    }
    isFirst = false;
  }

  game.layers = {
    write,
    show(id, on) {
      shown.set(id, on);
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
    sheet.style.maxHeight = `${root.clientHeight}px`;
    fitContents(drawn.map(({ content }) => content));
    return fitBoard();
  };
  speaker.setAttribute("aria-live", "polite");
  stage.append(sheet);
  stage.after(tray, speaker);
  game.on("scene", compose);
  game.on("change", write);
  game.on("deal", () => shown.clear());
  // A scene with no outcome holds the round, yet its own layers move.
  const mark = () => root.classList.toggle("halted", game.holds.size > +game.holds.has("scene"));
  game.on("hold", mark);
  game.on("scene", mark);
  addEventListener("load", () => kept.push(...config.layer_pictures.map(picture)));
});
