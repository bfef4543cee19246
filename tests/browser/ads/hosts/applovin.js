// AppLovin's analytics, beside its MRAID.
{
  /** Each event, and those of which one must have come just before. */
  const follows = {
    LOADING: [undefined],
    LOADED: ["LOADING"],
    DISPLAYED: ["LOADED"],
    CHALLENGE_STARTED: ["DISPLAYED", "CHALLENGE_RETRY", "CHALLENGE_SOLVED"],
    CHALLENGE_FAILED: ["CHALLENGE_STARTED", "CHALLENGE_RETRY"],
    CHALLENGE_RETRY: ["CHALLENGE_FAILED"],
    CHALLENGE_SOLVED: ["CHALLENGE_STARTED", "CHALLENGE_RETRY"],
  };
  let last;

  window.ALPlayableAnalytics = {
    trackEvent(event) {
      if (event === "CTA_CLICKED") return host.requireTap();
      if (event === "ENDCARD_SHOWN") return host.require(host.scene !== "game", "no end card");
      host.require(follows[event]?.includes(last), `${event} may not follow ${last}`);
      if (event === "DISPLAYED") host.require(mraid.isViewable(), "DISPLAYED while out of view");
      last = event;
      host.calls.push(event);
    },
  };
}
