// The ad posts to its parent, and the host pauses it with events on the window.
{
  let lastPost;

  parent.postMessage = (message, origin) => {
    host.require(origin === "*", 'the target origin must be "*"');
    host.require(["download", "complete"].includes(message), `unknown message ${message}`);
    if (message === "download") host.requireTap();
    if (message === "complete") {
      host.require(!host.calls.includes("complete"), "complete comes once");
      host.require(!host.ctaTap && lastPost !== Date.now(), "complete together with download");
    }
    lastPost = Date.now();
    host.calls.push(message);
  };
  host.setShown = (shown) => dispatchEvent(new Event(`ad-event-${shown ? "resume" : "pause"}`));
}
