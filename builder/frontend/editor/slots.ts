/** Runs the upload slots. A chosen file is uploaded at once, and the form keeps only its id. */
import { announceChange, on, one } from "../dom";
import { type Asset, delaySaveUntil, send, setRetry } from "./uploads";

function say(slot: HTMLElement, message: string, isError = false): void {
  const notice = one(".slot-notice", slot);
  notice.textContent = message;
  notice.classList.toggle("error", isError);
}

/** Makes a label from a file's name, so that "03_red-shoe@2x.PNG" gives "Red shoe". */
export function labelFrom(fileName: string): string {
  const stem = fileName.replace(/(@\dx)?\.\w+$/, "").replace(/[\s_-]+/g, " ");
  const words = stem
    .replace(/^\d{1,2} (?=\S)/, "")
    .trim()
    .slice(0, 60);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** An item's label follows its picture's name, unless someone has typed one. */
function relabel(slot: HTMLElement, asset: Asset | null): void {
  const item = slot.closest(".item");
  if (!item || slot.closest(".more")) return;
  const label = one<HTMLInputElement>("[name$=label]", item);
  const untouched = ["", labelFrom(one(".slot-name", slot).textContent ?? "")];
  if (untouched.includes(label.value) || "sample" in slot.dataset)
    label.value = labelFrom(asset?.name ?? "");
}

export function assetIn(slot: HTMLElement): Asset | null {
  const id = one<HTMLInputElement>("[type=hidden]", slot).value;
  const name = one(".slot-name", slot).textContent;
  const thumbnail = one("img", slot).getAttribute("src") ?? "";
  return id ? { id, name, thumbnail, notice: "" } : null;
}

export function fill(slot: HTMLElement, asset: Asset | null): void {
  const id = one<HTMLInputElement>("[type=hidden]", slot);
  setRetry(slot, null);
  relabel(slot, asset);
  id.value = asset?.id ?? "";
  slot.removeAttribute("data-sample");
  one(".slot-name", slot).textContent = asset?.name ?? "";
  slot.toggleAttribute("data-filled", asset !== null);
  if (asset?.thumbnail) one<HTMLImageElement>("img", slot).src = asset.thumbnail;
  one("[type=file]", slot).title = asset?.name ?? "Choose a file";
  say(slot, asset?.notice ?? "");
  announceChange(id);
}

/** Uploads a file into a slot. A refused file leaves the slot's old file in place. */
export async function upload(slot: HTMLElement, file: File): Promise<void> {
  const progress = one<HTMLProgressElement>("progress", slot);
  progress.value = 0;
  progress.hidden = false;
  slot.toggleAttribute("data-busy", true);
  const sent = await send(slot, file, (done) => {
    progress.value = done;
  });
  progress.hidden = true;
  slot.removeAttribute("data-busy");
  if ("asset" in sent) return fill(slot, sent.asset);
  say(slot, sent.failure, true);
  setRetry(slot, sent.mayPass ? () => upload(slot, file) : null);
}

// Unfold's own handler would write a chosen file's name into the nearest text field.
function replaceChange(event: Event): void {
  const input = event.target as HTMLInputElement;
  if (!input.matches(".pp [type=file]")) return;
  event.stopPropagation();
  input.dispatchEvent(new Event("chosen"));
  const slot = input.closest<HTMLElement>("[data-slot]");
  if (!slot) return;
  if (input.files?.[0]) delaySaveUntil(upload(slot, input.files[0]));
  input.value = "";
}
document.addEventListener("change", replaceChange, { capture: true });

on("click", "[data-slot]", (slot, event) => {
  if (event.target === one(".slot-clear", slot)) fill(slot, null);
});
