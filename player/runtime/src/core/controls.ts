// Runs the counters in `slots.hud`, and makes the buttons for `slots.controls`.

import { actionButton, element, setChildren } from "./elements";
import { local } from "./text";

const SVG = "http://www.w3.org/2000/svg";

export interface Counter {
  element: HTMLElement | null;
  set(text: string | number): void;
}

/** Finds a counter of the HTML. If the game shows no such counter, setting it does nothing. */
export function counter(hud: HTMLElement, name: string): Counter {
  const found = hud.querySelector<HTMLElement>(`[data-counter=${name}]`);
  const figure = found?.children[1];
  return {
    element: found,
    set(text) {
      const written = local(text);
      // The figure gets a new element, so that its animation plays again.
      if (figure && figure.textContent !== written) setChildren(figure, element("b", "", written));
    },
  };
}

/** Sets a button's icon. `path` is SVG data in a 24 by 24 box, stroked 2 wide and not filled. */
export function setIcon(button: HTMLElement, label: string | undefined, path: string): void {
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.setAttribute("aria-hidden", "true");
  icon.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  button.title = label || "";
  button.setAttribute("aria-label", button.title);
  setChildren(button, icon);
}

export function iconButton(
  action: string,
  label: string | undefined,
  path: string,
  onClick: () => void,
): HTMLButtonElement {
  const act = (click: Event) => {
    click.stopPropagation(); // or the tap would also dismiss a wrong pair
    onClick();
  };
  const button = actionButton(action, "", act, "icon");
  setIcon(button, label, path);
  return button;
}
