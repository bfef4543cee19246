// Runs the game on a shared device. Each visitor gets a page load of their own, and the page stores
// nothing but calls on their way to the server, so nothing is left for the next visitor.
import { actionButton, element, setChildren } from "../../core/elements";
import { editionOf, isWaiting } from "../hosting/calls";
import { openOnAttract } from "./attract";
import type { Kiosk } from "./copies";
import { Courier } from "./courier";
import { recallTab, rememberTab } from "./home";
import { watchForIdling } from "./idle";
import { showLinksAsCodes } from "./links";
import { lockDown } from "./lockdown";
import { isOutdated, keepCopy, whenReachable } from "./offline_copy";
import { Queue } from "./queue";
import { StaffCorner } from "./staff";

declare module "../../core/config" {
  interface Config {
    kiosk: Kiosk;
  }
}

/** Between visitors, the page looks for a newer one after so many milliseconds. */
const CHECK_EVERY = 15_000;

parts.push((game, { root, fit }) => {
  const { config } = game;
  const { words, kiosk } = config;
  const hasSwitched = !!config.left;
  const { home, isPlaying } = recallTab(hasSwitched);
  const queue = new Queue(config.game);
  const courier = new Courier(config, queue);
  const staff = new StaffCorner(root, courier, queue, kiosk.pin);
  const note = element("span", "kiosk-note");
  const finisher = actionButton("finish", words.kiosk_finish, finish, "kiosk-pill");
  let hasCopy = false;
  let isInUse = false;
  let isFinished = false;

  function say(text = ""): void {
    if (note.textContent === text) return;
    setChildren(note, text);
    fit();
  }

  function watch(): void {
    if (!isInUse) watchForIdling(game, root, finish);
    isInUse = true;
  }

  /** Counts the view, which the attract scene alone does not. After a switch, it moves it. */
  function begin(left?: string | null): void {
    courier.post("view", { ...editionOf(game), key: game.key, left });
    rememberTab({ home, isPlaying: true });
    finisher.hidden = false;
    setChildren(note);
    watch();
  }

  async function finish(): Promise<void> {
    if (isFinished) return;
    isFinished = true;
    game.hold("finished", true); // which reports the round so far
    root.remove();
    await courier.written();
    if (!hasCopy) {
      document.body.append(element("p", "kiosk-stranded", words.kiosk_no_copy ?? ""));
      await whenReachable(home);
    }
    location.replace(home);
  }

  async function keep(): Promise<void> {
    const state = await keepCopy(kiosk, home);
    staff.showCopy(state);
    hasCopy = state === "kept";
    if (finisher.hidden) say(hasCopy ? "" : words.kiosk_no_copy);
  }

  async function check(): Promise<void> {
    if (!isInUse && (await isOutdated(home)) && !isInUse) finish();
    else keep();
  }

  game.kiosk = async (path, body) => {
    if (path === "view") return undefined;
    const answer = await courier.post(path, body);
    if (path === "lead" && isWaiting(answer)) say(words.kiosk_saved);
    return answer;
  };

  note.setAttribute("role", "status");
  finisher.hidden = true;
  root.append(element("div", "kiosk-bar", staff.marker, note, finisher));
  rememberTab({ home, isPlaying });
  history.replaceState(null, "", home); // so that a reload forgets a visitor's language
  if (isPlaying) begin(config.left);
  else if (!config.scene) openOnAttract(game, root, begin);
  if (hasSwitched) watch();
  // A card that is left open on the attract scene is cleared away like a visit.
  root.addEventListener("pointerdown", watch);
  showLinksAsCodes(game, root);
  lockDown(root);
  courier.flush();
  navigator.storage?.persist?.();
  keep();
  setInterval(check, CHECK_EVERY);
});
