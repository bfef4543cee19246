/** Finds out whether a new page of the preview differs from the last in its layers alone. */
import type { Redrawing } from "../../../player/runtime/src/parts/preview/messages";

function takeApart(html: string): { design: Redrawing; rest: string } {
  const page = new DOMParser().parseFromString(html, "text/html");
  const text = (selector: string) => page.querySelector(selector)?.textContent ?? "";
  const { layers, layer_pictures, ...config } = JSON.parse(text("#config"));
  const policy = page.querySelector<HTMLMetaElement>("meta[http-equiv]")?.content ?? "";
  const scripts = [...page.querySelectorAll("script:not(#config)")].map((each) => each.textContent);
  const markup = page.querySelector("main")?.outerHTML;
  const rest = [config, markup, scripts, policy.replace(/style-src [^;]*/, "")];
  return {
    design: { styles: text("style"), layerSettings: { layers, layer_pictures } },
    rest: JSON.stringify([page.documentElement.lang, ...rest]),
  };
}

/** Gives what turns the old page into the new one, or nothing if the new one must be loaded. */
export function redrawing(oldHtml: string, newHtml: string): Redrawing | undefined {
  const { design, rest } = takeApart(newHtml);
  return rest === takeApart(oldHtml).rest ? design : undefined;
}
