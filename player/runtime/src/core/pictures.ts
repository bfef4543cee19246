import type { Card } from "../rules";
import type { Config } from "./config";
import { element, setChildren } from "./elements";

// Holding on to them keeps the pictures in memory, for rounds played after the server has gone.
const kept = new Map<string, HTMLImageElement>();

export function preload(url: string | null | undefined): void {
  if (url && !kept.has(url)) kept.set(url, Object.assign(new Image(), { src: url }));
}

/** What `holder` shows stays until the picture has arrived, and for good if it fails. */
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
  const faces = config.items[card.face[0] ?? 0]?.faces ?? [];
  const face = faces[card.side % faces.length];
  const text = element("span", "", face?.text ?? labelOf(config, card));
  const holder = element("span", config.mask_content ? "face masked" : "face", text);
  return withPicture(holder, face?.image);
}
