// Keeps the big screen up to date for days, with nobody beside it.
import { type Board, byId, showBoards, showGone } from "./boards";

/** Milliseconds between questions. With the server's 1 s cache, a change shows in about 3 s. */
const GAP = 2000;
const LONGEST_CALL = 8000;
/** One lost answer is not worth a word to the hall. */
const QUIET_FAILURES = 2;

let failures = 0;

function get(url: string): Promise<Response> {
  const call = new AbortController();
  setTimeout(() => call.abort(), LONGEST_CALL);
  return fetch(url, { credentials: "omit", signal: call.signal });
}

async function update(): Promise<void> {
  const answer = await get(`board/${location.search}`);
  // A proxy's error page is not JSON, so it throws here and the last list stays.
  const { version, boards }: { version: string; boards: Board[] } = await answer.json();
  if (answer.status === 404) return showGone();
  if (!answer.ok) throw new Error(`The server answered ${answer.status}.`);
  showBoards(boards);
  if (version !== document.documentElement.dataset.version) await reloadFor(version);
}

/** Reloads only once the new page has been seen to come, since an error page would stay. */
async function reloadFor(version: string): Promise<void> {
  const page = await (await get(location.href)).text();
  if (page.includes(`data-version="${version}"`)) location.reload();
}

async function keepUpdating(): Promise<void> {
  failures = await update().then(
    () => 0,
    () => failures + 1,
  );
  byId("offline").hidden = failures <= QUIET_FAILURES;
  setTimeout(keepUpdating, GAP);
}

keepUpdating();
// Browsers allow full screen only after a tap, and some not at all.
document.onclick = () => document.documentElement.requestFullscreen?.().catch(() => {});
