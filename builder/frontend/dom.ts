/** Finds an element that the page's template must have, and throws if it is missing. */
export function one<T extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export function all<T extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

/** Listens for an event inside matching elements, including those that are added later. */
export function on<
  T extends HTMLElement = HTMLElement,
  K extends keyof DocumentEventMap = keyof DocumentEventMap,
>(type: K, selector: string, listener: (element: T, event: DocumentEventMap[K]) => void): void {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest<T>(selector);
    if (element) listener(element, event);
  });
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function announceChange(element: HTMLElement): void {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Reads the cookie, since the token in the page dies when someone signs in from another tab. */
export function csrfToken(): string {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
}

/** How far each arrow key moves along a row or a column. */
export const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};
