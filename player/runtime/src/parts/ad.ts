// What a game needs in any network's ad. The network's own calls are in ../adapters.

/** Milliseconds between looks at a web view that has no size yet. */
const SIZE_CHECK = 100;

parts.push((game) => {
  // A preloaded web view may grow with no resize event, and before iOS 13.4 nothing observes it.
  function awaitSize(): void {
    if (innerWidth && innerHeight) dispatchEvent(new Event("resize"));
    else setTimeout(awaitSize, SIZE_CHECK);
  }

  if (!window.ResizeObserver) game.on("ready", awaitSize);
});

export {};
