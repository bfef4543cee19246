// MRAID, with the quirks of Criteo's host as version 2 and of Prebid's as version 3.
{
  const { version, early, quiet } = host.options;
  const isThree = version === "3.0";
  const events = ["ready", "error", "stateChange", "viewableChange", "sizeChange"];
  if (isThree) events.push("exposureChange", "audioVolumeChange");
  let listeners = [];
  // An early host is ready and on screen before the ad's script runs.
  let state = early ? "default" : "loading";
  let viewable = Boolean(early);
  let volume = null;

  const size = () => ({ width: innerWidth, height: innerHeight });
  const fire = (event, ...details) => {
    for (const [wanted, listener] of [...listeners]) if (wanted === event) listener(...details);
  };
  const expose = (share) => fire("exposureChange", share, { x: 0, y: 0, ...size() }, null);
  const onceReady = (name, act) => {
    return (...given) => {
      host.require(state !== "loading", `mraid.${name} before ready`);
      return act(...given);
    };
  };

  const offered = {
    getVersion: () => version,
    getState: () => state,
    addEventListener(event, listener) {
      host.require(events.includes(event), `MRAID ${version} has no ${event}`);
      listeners.push([event, listener]);
    },
    removeEventListener(event, listener) {
      listeners = listeners.filter(([e, l]) => e !== event || (listener && l !== listener));
    },
    isViewable: onceReady("isViewable", () => viewable),
    getMaxSize: onceReady("getMaxSize", size),
    getScreenSize: onceReady("getScreenSize", size),
    open: onceReady("open", (url) => host.open("mraid.open", url)),
  };
  // So close(), expand(), useCustomClose() and the rest are faults.
  window.mraid = new Proxy(offered, {
    get: (_, name) => offered[name] ?? console.error(`mraid.${String(name)} is not allowed here`),
  });

  const boast = () => {
    expose(100);
    fire("audioVolumeChange", volume);
  };
  const ready = () => {
    state = "default";
    fire("stateChange", state);
    fire("ready");
  };
  host.setShown = (shown) => {
    viewable = shown;
    expose(shown ? 100 : 0);
    fire("viewableChange", shown);
  };
  host.setVolume = (level) => {
    volume = level;
    fire("audioVolumeChange", volume);
  };
  // A quiet host is on screen by the time it is ready, and never says so.
  const readyInView = () => {
    viewable = true;
    ready();
  };
  if (quiet) host.cues = [readyInView];
  else if (!early) host.cues = [boast, ready, boast, () => host.setShown(true)];

  // A host written in JavaScript learns the size from the window, so an echo would never end.
  let resizing = false;
  addEventListener("resize", () => {
    if (resizing) return console.error("sizeChange was answered with a resize event: a loop");
    resizing = true;
    fire("sizeChange", innerWidth, innerHeight);
    resizing = false;
  });
}
