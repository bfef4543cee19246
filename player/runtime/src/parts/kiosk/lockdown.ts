// Keeps the device on the game, and keeps the browser from remembering what visitors type.

const UNWANTED = ["contextmenu", "dragstart", "drop", "copy", "cut", "paste", "gesturestart"];
const FORGETFUL = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** A browser may lack or refuse either, and the game plays on without. */
function takeScreen(): void {
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
  stayAwake();
}

let wakeLock: WakeLockSentinel | undefined;

async function stayAwake(): Promise<void> {
  if (wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

export function lockDown(root: HTMLElement): void {
  for (const type of UNWANTED) addEventListener(type, (event) => event.preventDefault());
  new MutationObserver(() => {
    for (const field of root.querySelectorAll("form, input, select")) {
      for (const [name, value] of Object.entries(FORGETFUL)) field.setAttribute(name, value);
    }
  }).observe(root, { childList: true, subtree: true });
  addEventListener("click", takeScreen, true);
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
