import { element } from "../../core/elements";

/** Shows a card over the game, until a tap beside it or `close()`. It then leaves the page. */
export function openSheet(
  root: HTMLElement,
  name: string,
  title: string,
  ...content: (Node | string)[]
): HTMLDialogElement {
  const sheet = element("dialog", "kiosk-sheet", element("div", "", element("h2", "", title)));
  sheet.firstElementChild?.append(...content);
  sheet.dataset.kiosk = name;
  sheet.setAttribute("aria-label", title);
  sheet.onclick = (click) => {
    click.stopPropagation();
    if (click.target === sheet) sheet.close();
  };
  sheet.addEventListener("close", () => sheet.remove());
  root.append(sheet);
  sheet.showModal();
  return sheet;
}
