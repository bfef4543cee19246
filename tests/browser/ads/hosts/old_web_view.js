// As before iOS 13.4, and preloaded: nothing tells the ad's own script that its size has changed.
{
  window.ResizeObserver = undefined;
  const listen = addEventListener.bind(window);
  window.addEventListener = (type, listener, options) => {
    const isDeaf = type === "resize" && document.body?.contains(document.currentScript);
    listen(type, isDeaf ? (event) => event.isTrusted || listener(event) : listener, options);
  };
}
