// Makes the text on a card as large as will fit.
declare module "../../core/config" {
  interface Config {
    corner_radius: number;
  }
}

/** Font sizes, as shares of the card's shorter side. */
const LARGEST = 0.4;
const SMALLEST = 0.03;
/** Below this, a long word breaks before it shrinks any further. */
const WHOLE_WORDS = 0.08;

function fitText(text: HTMLElement, room: number): void {
  const { clientWidth, clientHeight } = text.parentElement as HTMLElement;
  const { style } = text;
  style.maxWidth = `${room * 100}%`;
  for (let share = LARGEST; share > SMALLEST; share *= 0.92) {
    style.fontSize = `${Math.min(clientWidth, clientHeight) * share}px`;
    style.wordBreak = share < WHOLE_WORDS ? "break-word" : "normal";
    if (text.scrollWidth <= text.clientWidth && text.offsetHeight <= clientHeight * room) return;
  }
}

earlyParts.push(({ config, root, afterFit }) => {
  // On a round card, the room is the square inside the circle.
  const room = 0.84 - config.corner_radius * 0.0028;
  let fitted = new WeakSet<Element>();

  function fitNew(): void {
    for (const text of root.querySelectorAll<HTMLElement>(".face > span")) {
      if (!fitted.has(text)) fitText(text, room);
      fitted.add(text);
    }
  }

  // A face is in the page only while it shows, so each is fitted as it arrives.
  new MutationObserver(fitNew).observe(root, { childList: true, subtree: true });
  afterFit.push(() => {
    fitted = new WeakSet();
    fitNew();
  });
});
