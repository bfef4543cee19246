// Runs before the page's own scripts, in every frame, and notes what a visitor would feel.
(() => {
  const seen = { shift: 0, tasks: [], flips: [] };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });
  const afterPaint = (act) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = act;
      port2.postMessage(0);
    });

  // Shifts that follow a tap count too, though a browser's own score forgives them.
  watch("layout-shift", ({ value }) => {
    seen.shift += value;
  });
  watch("longtask", ({ startTime, duration }) => seen.tasks.push([startTime, duration]));

  const noteFlip = ({ timeStamp, target, isTrusted }) => {
    if (isTrusted && target.closest("[data-state=down]")) {
      afterPaint(() => seen.flips.push(performance.now() - timeStamp));
    }
  };
  addEventListener("click", noteFlip, true);

  /** Taps Start, or else the first card, as soon as it is there. Gives the time of the answer. */
  const firstAnswer = () =>
    new Promise((give) => {
      const attempt = () => {
        const start = document.querySelector("[data-scene=intro] [data-action=start]");
        (start ?? document.querySelector("[data-card]"))?.click();
        const answer = start ? "[data-scene=game] [data-card]" : "[data-card][data-state=up]";
        if (!document.querySelector(answer)) return requestAnimationFrame(attempt);
        setTimeout(() => give(performance.now())); // which is after this frame is drawn
      };
      requestAnimationFrame(attempt);
    });

  const anyCardDown = () => {
    const cards = document.querySelectorAll("[data-state=down]");
    return cards[Math.floor(Math.random() * cards.length)];
  };

  /** Where to tap next, as x and y. */
  function nextTap() {
    const { x, y, width, height } = anyCardDown().getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  /** From now on the game's clock runs so many times faster. */
  function hurry(times) {
    const [now, later] = [performance.now.bind(performance), setTimeout];
    performance.now = () => now() * times;
    window.setTimeout = (act, wait) => later(act, wait / times);
  }

  /** Plays so many rounds to their scene, by chance, and ends on a new board. */
  async function playRounds(count) {
    for (let played = 0; played < count; await new Promise((go) => setTimeout(go))) {
      const retry = document.querySelector("[data-action=retry]");
      (retry ?? anyCardDown())?.click();
      if (retry) played++;
    }
  }

  window.probes = { seen, firstAnswer, nextTap, hurry, playRounds };
})();
