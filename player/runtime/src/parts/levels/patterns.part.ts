// Repeats the open cards of a pattern game, larger, in whatever room the board leaves above or
// beside it. If it leaves none and the icons are too small to read, the copies lie over the counters.
import { element, setChildren } from "../../core/elements";

/** A pattern is hard to read on a card this many pixels wide. Its copy grows to LARGEST_COPY. */
const SMALL_CARD = 56;
const LARGEST_COPY = 120;
const SMALLEST_COPY = 66;
const READABLE_ICON = 20;
const SHARE_OF_ROOM = 0.88;

parts.push((game, { early, board, afterFit }) => {
  const glass = element("div", "magnifier");
  glass.setAttribute("aria-hidden", "true");
  let shown = "";

  game.on("change", () => {
    const { open, cards } = game.round;
    if (shown === open.join()) return;
    shown = open.join();
    const faces = open.map((at) => cards[at] && early.faceOf(cards[at]));
    setChildren(glass, ...faces.map((face) => element("span", "", face ?? "")));
  });

  // A pause hides the board, and so must hide these.
  game.on("hold", (held) => glass.classList.toggle("unseen", held));

  afterFit.push((side) => {
    const icons = game.round.cards[0]?.face.length ?? 1;
    glass.remove();
    if (icons === 1 || side > SMALL_CARD) return;
    const area = board.area.getBoundingClientRect();
    const cards = board.element.getBoundingClientRect();
    const largest = Math.min(LARGEST_COPY, Math.max(cards.width, cards.height) * 0.42);
    let [above, beside] = [cards.top - area.top, area.right - cards.right];
    const cramped = Math.min(largest, Math.max(above, beside) * SHARE_OF_ROOM) < side * 1.5;
    if (cramped && side / Math.ceil(Math.sqrt(icons)) >= READABLE_ICON) return;
    if (cramped) [above, beside] = [cards.top, cards.left];
    const room = Math.max(above, beside, cramped ? SMALLEST_COPY / SHARE_OF_ROOM : 0);
    glass.classList.toggle("beside", beside > above);
    glass.classList.toggle("cramped", cramped);
    glass.style.setProperty("--side", `${Math.min(largest, room * SHARE_OF_ROOM)}px`);
    glass.style.setProperty("--room", `${room}px`);
    board.area.append(glass);
  });
});
