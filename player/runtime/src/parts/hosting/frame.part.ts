// Sends events to the host page, and opens the CTA link in whatever way the frame allows.

import type { Config } from "../../core/config";
import { copyButton } from "../../core/copying";
import { element, moveFocus } from "../../core/elements";
import { tellHost } from "./host_events";
import { inHostTab, inNewTab, unlessTabShows } from "./opening_links";
import { wholeQuery } from "./tags";
import { holdWhileHidden } from "./visibility";

declare module "../../core/config" {
  interface Config {
    /** The campaign's slug. */
    game: string;
    /** In a test: the variant, and whether the address named it. */
    variant?: string;
    forced?: boolean;
  }
}

function offerCopy(slot: HTMLElement, { cta_url, words }: Config): void {
  const field = Object.assign(element("input"), { value: cta_url, readOnly: true });
  const button = copyButton(cta_url, () => field.select(), words.copy, words.copied);
  slot.append(element("div", "link", element("label", "", words.copy_prompt ?? "", field), button));
  moveFocus(field);
}

parts.push((game, slots) => {
  const { config } = game;
  if (parent !== window) holdWhileHidden(game, slots.root);
  // Calls to the server carry the query, so tags that came in the fragment move there.
  if (/utm_|ref=/i.test(location.hash)) history.replaceState(null, "", `?${wholeQuery()}`);

  const post = (type: string, details?: object) => tellHost(game, type, details);

  for (const type of ["ready", "start", "match", "mismatch", "cta"] as const) {
    game.on(type, () => post(type));
  }
  game.on("trigger", ({ trigger }) =>
    post("trigger", { trigger: trigger?.name, trigger_id: trigger?.id, scene: trigger?.scene }),
  );
  game.on("ready", () => {
    if (slots.early.pastIntro) post("scene", { scene: game.scene });
    game.on("scene", (scene) => post("scene", { scene }));
  });

  game.on("cta", () => {
    const url = config.cta_url;
    if ((config.cta_target === "same_tab" && inHostTab(url)) || inNewTab(url)) return;
    const { scene } = game;
    unlessTabShows(() => {
      const isOffered = slots.root.classList.contains("blocked");
      if (game.scene !== scene || isOffered || inHostTab(url)) return;
      slots.root.classList.add("blocked");
      offerCopy(slots.scene, config);
      slots.fit();
    });
  });
  game.on("scene", () => slots.root.classList.remove("blocked"));
});
