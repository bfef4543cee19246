/** The second tap of a pair comes within so many milliseconds and pixels of the first. */
const SOON = 350;
const NEAR = 30;

/**
 * Makes a double tap on a button one action, whatever has taken the button's place meanwhile.
 * A quick tap elsewhere still counts, and so does every press of a key.
 */
export function ignoreDoubleTaps(root: HTMLElement): void {
  let first: MouseEvent | undefined;
  let pressed: HTMLElement | null;

  function judge(tap: MouseEvent): void {
    const button = (tap.target as Element).closest<HTMLElement>("[data-action]");
    const isSecond =
      first &&
      // `detail` counts a mouse's clicks at the visitor's own pace. It is 0 for a key.
      (tap.detail > 1 || (tap.detail && tap.timeStamp - first.timeStamp < SOON)) &&
      Math.hypot(tap.x - first.x, tap.y - first.y) < NEAR &&
      // A button that stays, such as Mute, may be pressed again. The CTA would open a second tab.
      (button !== pressed || button?.dataset.action === "cta");
    first = button && tap.detail && !isSecond ? tap : undefined;
    pressed = button;
    if (!isSecond) return;
    tap.preventDefault();
    tap.stopImmediatePropagation();
  }

  root.addEventListener("click", judge, true);
  // An Enter that is held down would go on to press whatever takes the focus.
  root.onkeydown = (press) => !(press.repeat && press.key === "Enter");
}
