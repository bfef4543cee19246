// Warns a visitor who has stopped touching the screen, and then ends their visit.
import { actionButton, element, setChildren } from "../../core/elements";
import type { Game } from "../../core/game";
import { local } from "../../core/text";
import { openSheet } from "./sheet";

const LONGEST_WARNING = 10; // seconds
const LOOK_EVERY = 250;

export function watchForIdling(game: Game, root: HTMLElement, finish: () => void): void {
  const { words, kiosk } = game.config;
  const count = element("b", "kiosk-count");
  // By the wall clock, since timers stand still while a tablet sleeps.
  let touchedAt = Date.now();

  function warn(): void {
    const stay = actionButton("stay", words.kiosk_stay, () => sheet.close());
    const leave = actionButton("leave_now", words.kiosk_finish, finish);
    const sheet = openSheet(root, "idle", words.kiosk_idle ?? "", count, stay, leave);
    sheet.addEventListener("click", () => sheet.close());
  }

  function look(): void {
    const left = kiosk.idle - (Date.now() - touchedAt) / 1000;
    if (left <= 0 || !root.isConnected) {
      finish();
    } else if (left <= Math.min(LONGEST_WARNING, kiosk.idle / 2)) {
      if (!count.isConnected) warn();
      setChildren(count, local(Math.ceil(left)));
    }
  }

  for (const type of ["pointerdown", "click", "keydown", "input", "wheel"]) {
    const touch = () => {
      touchedAt = Date.now();
    };
    addEventListener(type, touch, { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", look);
  setInterval(look, LOOK_EVERY);
}
