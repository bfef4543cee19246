/** Opens the studio over the editor. It borrows the editor's preview and notices until it closes. */
import { options, render } from "preact";
import { one } from "../dom";
import type { Host, Opening } from "../editor/studio_loader";
import { obeyKey } from "./canvas/keys";
import { endGesture, followDesignInput } from "./history";
import { host } from "./host";
import { Studio } from "./panels/Studio";
import { inputOf, offeredScenes } from "./settings";
import { layersOf, state, update } from "./state";

/** Moves one of the editor's elements into the studio, until the studio closes. */
function borrow(element: HTMLElement, holder: string): void {
  const place = new Comment();
  element.replaceWith(place);
  one(holder, host.dialog).append(element);
  host.dialog.addEventListener("close", () => place.replaceWith(element), { once: true });
}

function giveBack(): void {
  const { preview } = host;
  preview.zoom = null;
  preview.frames.mode = "";
  preview.fit();
  preview.refresh();
}

/** Escape steps back one thing at a time, and so closes the studio last. */
function stepBack(press: KeyboardEvent): void {
  const { dialog } = host;
  const isCovered = dialog.querySelector(":popover-open, dialog[open]");
  if (press.key !== "Escape" || press.defaultPrevented || isCovered) return;
  const isTyping = (press.target as HTMLElement).matches("input, textarea, select");
  if (state.playing) update({ playing: false });
  else if (isTyping) one(".canvas", dialog).focus();
  else if (state.selection.length) update({ selection: [] });
  else return;
  press.preventDefault();
}

/** Lets a press on a layer start its drag at once. A key must never meet stale panels, though. */
function drawLaterWhilePressed(dialog: HTMLDialogElement): void {
  let isPressed = false;
  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    const note = () => {
      isPressed = type === "pointerdown";
    };
    dialog.addEventListener(type, note, { capture: true });
  }
  options.debounceRendering = (draw) => (isPressed ? setTimeout(draw) : queueMicrotask(draw));
}

function start(): void {
  const { dialog } = host;
  followDesignInput();
  drawLaterWhilePressed(dialog);
  render(<Studio />, dialog);
  dialog.addEventListener("keydown", stepBack);
  // The focus falls to the page when the button that had it goes, as after deleting a layer.
  document.addEventListener("keydown", (press) => dialog.open && obeyKey(press));
  for (const type of ["focusout", "pointerup", "change"]) dialog.addEventListener(type, endGesture);
  dialog.addEventListener("keyup", ({ target }) => {
    if ((target as HTMLElement).matches(".canvas")) endGesture();
  });
  // The editor under the studio would take a dropped picture as an item.
  for (const type of ["dragover", "drop"]) {
    dialog.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
}

export function open(lent: Host, { scene, index }: Opening): void {
  const isFirst = !host.dialog;
  const { dialog, preview } = Object.assign(host, lent);
  if (isFirst) start();
  if (!dialog.open) {
    dialog.showModal();
    borrow(preview.stage, "[data-stage-holder]");
    borrow(one("[data-notices]"), "[data-notices-holder]");
    dialog.addEventListener("close", giveBack, { once: true });
  }
  const wanted = scene || preview.picker.value;
  const shown = offeredScenes(state.design).includes(wanted) ? wanted : "game";
  const layer = layersOf(shown)[index ?? -1];
  update({
    scene: shown,
    size: preview.size,
    selection: layer ? [layer.id] : [],
    playing: false,
    mayEdit: !inputOf("brand_colour")?.matches(":disabled"),
    language: preview.languages.value,
    rightToLeft: preview.isMirrored,
  });
  one(".canvas", dialog).focus();
}
