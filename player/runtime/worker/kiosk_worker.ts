// A kiosk's service worker: it keeps a copy of the page and its files, and serves that copy when the
// network fails or hangs. A game's calls pass it by, as the page queues those itself.
import { cacheName, configIn, isClosed, pageKey } from "../src/parts/kiosk/copies";

declare const self: ServiceWorkerGlobalScope;

/** The copy is served if the network has not brought a whole new one within these milliseconds. */
const PATIENCE = 1500;
const LONGEST_DOWNLOAD = 60_000;
/** On the copy of the ended scene, this header says when it is due, by the device's clock. */
const DUE = "Pairplay-Due";

const { scope } = self.registration;
const openCopy = () => caches.open(cacheName(scope));
const isPage = (url: string) => url.startsWith(scope) && new URL(url).pathname.endsWith("/");
const endingKey = (url: string) => `${pageKey(url)}&ended`;
const configOf = async (page?: Response) => page && configIn(await page.clone().text());
const download = (url: string, cache: RequestCache) =>
  fetch(url, { cache, signal: AbortSignal.timeout(LONGEST_DOWNLOAD) });

async function keepFile(copy: Cache, url: string): Promise<void> {
  if (await copy.match(url)) return; // a file is named by its content, so it never changes
  const file = await download(url, "default");
  if (file.status === 404) return; // it is lost for everyone, and must not hold a release back
  if (!file.ok || file.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${url} was not served.`);
  }
  await copy.put(url, file);
}

async function keepFilesOf(copy: Cache, page: Response): Promise<void> {
  const config = await configOf(page);
  if (!config) throw new Error("Something else answered, such as a Wi-Fi sign-in page.");
  await Promise.all(config.kiosk.files.map((file) => keepFile(copy, file)));
}

/** Keeps the scene that follows the campaign's end, or drops it if no end lies ahead. */
async function keepEnding(copy: Cache, url: string, page: Response): Promise<void> {
  const config = await configOf(page);
  if (!config?.kiosk.ends_at || config.scene === "ended") {
    await copy.delete(endingKey(url));
    return;
  }
  const ending = await download(endingKey(url), "no-cache");
  const clockError = Date.now() - Date.parse(ending.headers.get("Date") ?? "") || 0;
  await keepFilesOf(copy, ending);
  const headers = new Headers(ending.headers);
  headers.set(DUE, `${config.kiosk.ends_at + clockError}`);
  await copy.put(endingKey(url), new Response(await ending.blob(), { headers }));
}

/** Keeps a page once all its files are kept, so that a copy is whole whenever the network fails. */
async function keepPage(url: string, page: Response): Promise<void> {
  const copy = await openCopy();
  await keepFilesOf(copy, page);
  await keepEnding(copy, url, page);
  await copy.put(pageKey(url), page.clone());
}

async function keptPage(url: string): Promise<Response | undefined> {
  const copy = await openCopy();
  const ending = await copy.match(endingKey(url));
  return ending && Date.now() >= Number(ending.headers.get(DUE))
    ? ending
    : copy.match(pageKey(url));
}

/** Keeps the page in each language that a visitor can switch to, unless it is kept already. */
async function keepLanguages(url: string, page: Response): Promise<void> {
  const config = await configOf(page);
  const copy = await openCopy();
  for (const [language] of config?.languages ?? []) {
    const other = new URL(`?lang=${language}`, url).href;
    const kept = await configOf(await copy.match(pageKey(other)));
    const isCurrent =
      kept?.release === config?.release &&
      kept?.scene === config?.scene &&
      kept?.kiosk.ends_at === config?.kiosk.ends_at &&
      kept?.kiosk.idle === config?.kiosk.idle;
    if (!isCurrent) await keepPage(other, await download(other, "no-cache"));
  }
}

/** Deletes the pages of a link. Files stay while any page does, as another may be using them. */
async function dropLink(url: string): Promise<void> {
  const copy = await openCopy();
  const pages = (await copy.keys()).filter((each) => isPage(each.url));
  const own = pages.filter((each) => new URL(each.url).pathname === new URL(url).pathname);
  if (own.length === pages.length) await caches.delete(cacheName(scope));
  else await Promise.all(own.map((each) => copy.delete(each)));
}

async function servePage(event: FetchEvent): Promise<Response> {
  const { url } = event.request;
  const fresh = download(url, "no-cache");
  const renewed = fresh.then(async (page) => {
    if (isClosed(page)) {
      await dropLink(url);
    } else {
      await keepPage(url, page);
      // The next page that is served takes up whatever this one could not fetch.
      event.waitUntil(keepLanguages(url, page.clone()).catch(() => undefined));
    }
    return page;
  });
  event.waitUntil(renewed.catch(() => undefined));
  const kept = await keptPage(url);
  if (!kept) return renewed.catch(() => fresh);
  const tooSlow = new Promise<Response>((give) => setTimeout(give, PATIENCE, kept));
  return Promise.race([renewed.catch(() => kept), tooSlow]);
}

async function serveFile(request: Request): Promise<Response> {
  return (await (await openCopy()).match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  event.respondWith(isPage(request.url) ? servePage(event) : serveFile(request));
});
