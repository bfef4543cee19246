// Shows a QR code in place of following a link, so that nothing leads away from the game.
import { actionButton, element } from "../../core/elements";
import type { Game } from "../../core/game";
import { openSheet } from "./sheet";

export function showLinksAsCodes(game: Game, root: HTMLElement): void {
  const { words, kiosk } = game.config;
  // Read from the page, since the part `codes` rewrites the link in the config.
  const cta: string = JSON.parse(document.getElementById("config")?.textContent ?? "").cta_url;

  function show(link: string): void {
    const src = kiosk.qr[link]; // a link can be too long for any QR code
    const code = src ? Object.assign(new Image(), { src, alt: words.kiosk_scan }) : "";
    const site = element("p", "", element("bdi", "", new URL(link).host || link));
    const closer = actionButton("close_sheet", words.kiosk_close, () => sheet.close());
    const sheet = openSheet(root, "qr", words.kiosk_scan ?? "", code, site, closer);
    game.hold("qr", true);
    sheet.onclose = () => game.hold("qr", false);
  }

  function stop(click: MouseEvent): void {
    const link = (click.target as Element).closest("a[href]");
    if (!link) return;
    click.preventDefault();
    click.stopPropagation();
    show(link.matches('[data-action="cta"]') ? cta : (link.getAttribute("href") as string));
  }

  addEventListener("click", stop, true);
  addEventListener("auxclick", stop, true);
  game.on("cta", () => show(cta));
}
