// What every host has in common. A network's fake adds to `host`. A broken rule is a logged error.
window.host = {
  /** Every call that the ad made, in order. */
  calls: [],
  /** What the host does before the game may start. The last is its word. */
  cues: [],
  speakers: [],
  /** The click that is being handled, if it is on the CTA. */
  get ctaTap() {
    const { event } = window;
    return event?.type === "click" && event.isTrusted && event.target.closest("[data-action=cta]");
  },
  get scene() {
    return document.querySelector("[data-scene]")?.dataset.scene;
  },
  require(kept, rule) {
    if (!kept) console.error(rule);
  },
  /** Gives the ad a call that takes no argument. */
  offer(name, check) {
    return (...given) => {
      host.require(!given.length, `${name} takes no argument`);
      check();
      host.calls.push(name);
    };
  },
  requireTap() {
    host.require(host.ctaTap, "only a tap on the CTA may leave the ad");
  },
  /** The way out, where the network holds the link. */
  exit: (name) => host.offer(name, host.requireTap),
  open(name, url) {
    host.requireTap();
    host.require(/^https:\/\/./.test(url), `${name} needs a URL`);
    host.calls.push(`${name} ${url}`);
  },
  /** A headless browser never hides a page. A network with its own signal replaces this. */
  setShown(shown) {
    const state = shown ? "visible" : "hidden";
    Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  },
};

for (const name of ["open", "fetch", "XMLHttpRequest", "WebSocket", "Audio", "alert"]) {
  window[name] = () => console.error(`${name} is not allowed here`);
}
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get: () => console.error(`${name} is not allowed here`) });
}
navigator.sendBeacon = () => console.error("sendBeacon is not allowed here");

window.AudioContext = class extends AudioContext {
  constructor(...given) {
    super(...given);
    host.speakers.push(this);
  }
};
