import type { Config } from "../../core/config";
import { element, setChildren } from "../../core/elements";
import { inNewTab } from "../hosting/opening_links";

/** Opens the terms and the privacy notice in a new tab, or else shows their address to copy. */
export function openLegalLinks(links: HTMLElement, { words }: Config): void {
  for (const link of links.querySelectorAll("a")) {
    const href = link.getAttribute("href") ?? "";
    link.onclick = (click) => {
      click.preventDefault();
      if (inNewTab(href)) return;
      setChildren(links.lastChild as Element, words.lead_blocked ?? "", element("bdi", "", href));
    };
  }
}
