/** Fetches the studio when it is first asked for, so that the editor does not carry it. */
import { make, on, one } from "../dom";
import { notify } from "./notices";
import type { Preview } from "./preview";
import { assetIn, fill } from "./slots";
import { delaySaveUntil, send } from "./uploads";

const uploads = { assetIn, delaySaveUntil, fill, send };

/** What the editor lends the studio, whose own bundle would otherwise hold second copies. */
export interface Host {
  form: HTMLFormElement;
  preview: Preview;
  dialog: HTMLDialogElement;
  uploads: typeof uploads;
}

/** Where the studio opens. `index` is a layer's place in its scene. */
export interface Opening {
  scene?: string;
  index?: number;
}

export function offerStudio(form: HTMLFormElement, preview: Preview): void {
  const dialog = one<HTMLDialogElement>("[data-studio]");
  const host: Host = { form, preview, dialog, uploads };
  const { script = "", styles } = dialog.dataset;
  let styled: Promise<unknown> | undefined;

  async function open(opening: Opening): Promise<void> {
    styled ??= new Promise((onload, onerror) =>
      document.head.append(make("link", { rel: "stylesheet", href: styles, onload, onerror })),
    );
    const loaded = await Promise.all([import(script), styled]).catch(() => null);
    if (loaded) loaded[0].open(host, opening);
    else notify("error", "The studio did not load. Save, reload the page, and try again.");
  }

  on("click", "[data-open-studio]", ({ dataset }) => open({ scene: dataset.openStudio }));
  document.addEventListener("pairplay:show-layer", (event) => open((event as CustomEvent).detail));
}
