// Starts the service worker, and finds out when the server has a newer page.
import { cacheName, configIn, isClosed, type Kiosk, pageKey } from "./copies";

const LONGEST_CHECK = 10_000;
const RETRY_EVERY = 2000;

export type CopyState = "saving" | "kept" | "failed" | "impossible";

/** Has the worker keep the page at `home`. It can be called again after a failure. */
export async function keepCopy({ worker, scope }: Kiosk, home: string): Promise<CopyState> {
  const workers = navigator.serviceWorker;
  if (!workers) return "impossible"; // as on plain HTTP
  const name = { cacheName: cacheName(new URL(scope, home).href) };
  try {
    if (!workers.controller) {
      const { active } = await workers.register(worker, { scope });
      // A worker that is active already does not take over a page that was loaded past it.
      if (!active) await new Promise((go) => workers.addEventListener("controllerchange", go));
    }
    if (!(await caches.match(pageKey(home), name))) await fetch(home);
    return (await caches.match(pageKey(home), name)) ? "kept" : "failed";
  } catch {
    return "failed";
  }
}

const download = (home: string) => fetch(home, { signal: AbortSignal.timeout(LONGEST_CHECK) });

/** Waits until the page can be loaded. With no copy, a reload would end on the browser's error. */
export async function whenReachable(home: string): Promise<void> {
  for (;;) {
    try {
      const page = await download(home);
      if (isClosed(page) || configIn(await page.text())) return;
    } catch {
      // The network is still down.
    }
    await new Promise((go) => setTimeout(go, RETRY_EVERY));
  }
}

/** Says whether a reload would show something else: a new release, other settings, or a notice. */
export async function isOutdated(home: string): Promise<boolean> {
  try {
    const page = await download(home);
    if (isClosed(page)) return true;
    const [now, shown] = [await page.text(), document.body.innerHTML].map(configIn);
    if (!now || !shown) return false;
    if (now.variant === shown.variant) return JSON.stringify(now) !== JSON.stringify(shown);
    return now.release !== shown.release || now.scene !== shown.scene;
  } catch {
    return false;
  }
}
