// The ad says that it is ready and that it has ended. The host starts it and closes it.
{
  let phase = "loading";
  const step = (name, from, to) => {
    host.require(from.includes(phase), `${name} while ${phase}`);
    phase = to;
  };

  window.gameReady = host.offer("gameReady", () => {
    step("gameReady", ["loading"], "ready");
    for (const name of ["gameStart", "gameClose"]) {
      host.require(typeof window[name] === "function", `gameReady before ${name} is defined`);
    }
  });
  window.gameEnd = host.offer("gameEnd", () => step("gameEnd", ["playing"], "ended"));
  window.gameRetry = host.offer("gameRetry", () => step("gameRetry", ["ended"], "playing"));
  window.install = host.exit("install");
  host.cues = [
    () => {
      step("gameStart", ["ready"], "playing");
      window.gameStart();
    },
  ];
}
