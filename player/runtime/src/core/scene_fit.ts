const SMALLEST_TEXT = 0.6;
/** Extras that parts add have small text already, so below this scale they scroll instead. */
const SMALLEST_EXTRAS = 0.88;

/** Brings a scene's buttons into view: extras push the artwork out, and long text shrinks. */
export function fitScene(layer: HTMLElement, slot: HTMLElement): void {
  const copy = layer.querySelector<HTMLElement>(".copy");
  if (!copy) return;
  const spills = (box: HTMLElement) => box.scrollHeight > box.clientHeight;
  layer.className = copy.style.fontSize = "";
  if (slot.firstChild && spills(copy)) layer.className = "packed";
  for (let scale = 1; scale >= SMALLEST_TEXT; scale -= 0.05) {
    copy.style.fontSize = `${scale}rem`;
    if (!spills(copy) && (!spills(slot) || scale < SMALLEST_EXTRAS)) break;
  }
  slot.tabIndex = layer.className && spills(slot) ? 0 : -1;
}
