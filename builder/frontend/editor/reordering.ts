/** Moves an item by its grip, with a pointer or the arrow keys. */
import { ARROW_STEPS, all, on, one } from "../dom";
import { renumber } from "./rows";

function move(
  grip: HTMLElement,
  to: (row: HTMLElement, list: HTMLElement[]) => HTMLElement | undefined,
): void {
  const rows = grip.closest("[data-rows]") as HTMLElement;
  const row = grip.closest("[data-row]") as HTMLElement;
  const list = all("[data-row]", rows);
  const target = to(row, list);
  if (!target || target === row) return;
  // The others move around it, so that it keeps the focus and the pointer.
  const [from, place] = [list.indexOf(row), list.indexOf(target)];
  if (place > from) row.before(...list.slice(from + 1, place + 1));
  else row.after(...list.slice(place, from));
  renumber(rows);
  one("[data-moved]", rows).textContent = `Now item ${place + 1} of ${list.length}`;
}

on<HTMLElement, "keydown">("keydown", "[data-grip]", (grip, event) => {
  const step = ARROW_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  move(grip, (row, list) => list[list.indexOf(row) + step]);
});

on<HTMLElement, "pointerdown">("pointerdown", "[data-grip]", (grip, { pointerId }) => {
  grip.setPointerCapture(pointerId);
  grip.onpointermove = ({ clientX, clientY }) => {
    const under = document.elementFromPoint(clientX, clientY);
    move(grip, (_, list) => list.find((row) => row.contains(under)));
  };
  grip.onlostpointercapture = () => {
    grip.onpointermove = null;
  };
});
