import type { Card } from "../rules";
import type { Config } from "./config";
import { element, setChildren } from "./elements";

declare module "./config" {
  interface Config {
    /** Set by a part that knows another kind of face. */
    drawFace?(face?: Item["faces"][number]): Element | undefined;
    /** Set by a part that puts several icons on a card. */
    arrangeIcons?(icons: HTMLElement[]): HTMLElement | undefined;
  }
}

// Holding the pictures keeps them in memory, so that rounds can be played with no server.
const kept = /* @__PURE__ */ new Map<string, HTMLImageElement>();

export function preload(url: string | null | undefined): void {
  if (url && !kept.has(url)) kept.set(url, Object.assign(new Image(), { src: url }));
}

/** Waits for the page to load, so that pictures for later do not slow the faces down. */
export function afterLoad(act: () => void): void {
  if (document.readyState === "complete") act();
  else addEventListener("load", act);
}

/** Puts a picture in `holder` once it loads. Until then, or if it fails, the old content stays. */
export function withPicture(holder: HTMLElement, url?: string | null, alt = ""): HTMLElement {
  if (!url) return holder;
  preload(url);
  const image = Object.assign(new Image(), { src: url, alt, draggable: false });
  image.onload = () => setChildren(holder, image);
  if (image.complete && image.naturalWidth) setChildren(holder, image);
  return holder;
}

export function labelOf({ items }: Config, { face }: Card): string {
  return face.map((item) => items[item]?.label).join(", ");
}

export function faceOf(config: Config, card: Card): HTMLElement {
  const icons = card.face.map((item) => iconOf(config, item, card.side));
  return config.arrangeIcons?.(icons) || (icons[0] as HTMLElement);
}

function iconOf(config: Config, item: number, side: number): HTMLElement {
  const { faces = [], label = "" } = config.items[item] || {};
  const face = faces[side % faces.length];
  const drawn = config.drawFace?.(face) || element("span", "", face?.text ?? label);
  const holder = element("span", config.mask_content ? "face masked" : "face", drawn);
  return withPicture(holder, face?.image);
}
