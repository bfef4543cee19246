import { element, setChildren } from "../../core/elements";
import type { Early } from "../../early/early";
import { fitContents } from "./fitting";
import type { Layer } from "./hooks";

export interface Drawn {
  layer: Layer;
  box: HTMLElement;
  content: HTMLElement;
  /** What actions know it by. A button that leads nowhere has none, so nothing shows it. */
  id?: string;
  /** What the content last said, so that only a change is written and fitted. */
  said?: string;
}

export type Sheet = ReturnType<typeof createSheet>;

const NEXT = '[data-action="next"]';
const BLOCKS: Record<string, string> = {
  board: ".area",
  controls: ".controls",
  reward: ".prize,.reward",
  leaderboard: '[data-action="leaderboard"],.ranking',
  artwork: ".artwork,.confetti",
  extras: '.kicker,.verdict,.coins,.tally,.rounds,[data-action="show_progress"]',
};

/** Makes the elements of a layered scene, and moves the game's own blocks into them. */
export function createSheet({ config, root, sent }: Early) {
  const stage = sent(".stage");
  const table = sent(".table");
  const area = sent(".area");
  const controls = sent(".controls");
  const slot = sent(".extras");
  const holder = element("div");
  /** Holds what must not be lost, when a scene has no layer for it. */
  const tray = element("div", "tray");
  const onTable = [...table.children];
  /** The automatic layout of the scene that shows. */
  let automatic = table;
  const find = (selector: string) => automatic.querySelectorAll<HTMLElement>(selector);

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
    box.hidden = isIdle || !(sheet.shown.get(id) ?? !layer.hidden);
    if (src) {
      skin.prepend(
        Object.assign(new Image(), { src, alt: (!action && alt) || "", draggable: false }),
      );
    } else if (face) {
      const [first] = face.faces;
      content.append(
        element("span", "face", config.drawFace?.(first) || first?.text || face.label),
      );
    }
    if (action) {
      box.dataset.action = action;
      if (tag === "button") box.onclick = () => sheet.press?.(layer);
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

  const sheet = {
    drawn: [] as Drawn[],
    /** The scene that is drawn. */
    scene: "",
    /** The layers that actions have shown or hidden. */
    shown: new Map<string | undefined, boolean>(),
    /** The runtime sets this. Until then, the early script answers the buttons. */
    press: undefined as ((layer: Layer) => void) | undefined,

    /** Says whether the scene has layers. With `isDrawn`, those that are there are kept. */
    compose(name: string, isDrawn = false): boolean {
      const at = config.layers.findIndex(([key]) => key === name);
      const [, layers, needed = []] = config.layers[at] || [];
      const inPlay = name === "game";
      automatic = (!inPlay && root.querySelector<HTMLElement>(".scene")) || table;
      if (!isDrawn) {
        if (onTable.some((each) => each.parentNode !== table)) table.append(...onTable);
        setChildren(tray);
        sheet.scene = name;
        sheet.drawn = (layers || []).map(draw);
        holder.className = `layers s${at}`;
        setChildren(holder, ...sheet.drawn.map(({ box }) => box));
      }
      if (!layers) return false;
      if (!inPlay || !table.contains(area)) {
        const vital = [BLOCKS.reward, BLOCKS.leaderboard, BLOCKS.controls, ".rounds", ...needed];
        tray.append(...find(vital.join()));
        setChildren(slot);
        if (inPlay) setChildren(table, onTable[0] as Element);
        else automatic.remove();
      }
      // A link that the frame blocks is offered in the slot.
      if (!slot.isConnected) tray.append(slot);
      return true;
    },

    /** Writes what `say` gives for each layer with a text, and lists the contents that changed. */
    write(say: (text: string, drawn: Drawn) => (Node | string)[]): HTMLElement[] {
      return sheet.drawn
        .filter((each) => {
          const { text } = each.layer;
          const next = element("div", "", ...(text ? say(text, each) : []));
          if (!text || next.textContent === each.said) return false;
          each.said = next.textContent;
          // A text about a prize that was not won comes to nothing, and must leave no empty box.
          (each.content.parentNode as HTMLElement).hidden = !each.said && !each.layer.action;
          setChildren(each.content, ...next.childNodes);
          return true;
        })
        .map(({ content }) => content);
    },

    fit(contents?: HTMLElement[]): void {
      if (!contents) holder.style.maxHeight = `${root.clientHeight}px`;
      fitContents(contents ?? sheet.drawn.map(({ content }) => content));
    },
  };
  stage.append(holder);
  stage.after(tray);
  return sheet;
}
