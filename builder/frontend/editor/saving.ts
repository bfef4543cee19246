/** Saves without leaving the page, so that a save that fails, for any reason, loses nothing. */
import { ask } from "../asking";
import { all, announceChange, make, one } from "../dom";
import { causeOf } from "../failures";
import { showMistakes } from "./findings";
import { control, filledIn, halfTyped, here, leaveWith, postedValues } from "./form";
import { notify } from "./notices";
import { hasChanges, markSaved } from "./unsaved_changes";
import { abandonUploads, finishUploads, hasUnfinishedUploads } from "./uploads";

interface Saved {
  revision: number;
  name: string;
  state: [key: string, label: string, tone: string];
  tidied: Record<string, string>;
  message: string;
}
type Answer =
  | Saved
  | { mistakes: [input: string, message: string][] }
  | { refusal: string }
  | { overtaken: string; revision: number };

const PATIENCE = 60_000;
const TIME_TO_LEAVE = 5000;
let isBusy = false;
let isAskedAgain = false;
let afterwards: (() => void) | undefined;

function inNewTab(href: string, text: string): HTMLElement {
  return make("a", { href, target: "_blank" }, text);
}

function explainFailure(status: number): void {
  // A 200 that is not an answer is the log-in page, after a redirect.
  const cure = [200, 403].includes(status)
    ? [
        "You are signed out, or may no longer edit games. ",
        inNewTab(one("#editor").dataset.signIn ?? "", "Sign in from a new tab"),
        ", then save again here.",
      ]
    : [causeOf(status)];
  notify("error", "Not saved, but your work is still here. ", ...cure);
}

/** Shows what the server stored, except in an input that has been edited again meanwhile. */
function adopt({ revision, name, state, tidied, message }: Saved, posted: URLSearchParams): void {
  control("revision").value = `${revision}`;
  for (const [field, value] of Object.entries(tidied)) {
    for (const input of all<HTMLInputElement>(`#editor [name="${field}"]`)) {
      if (input.value === posted.get(field)) input.value = value;
    }
    posted.set(field, value);
  }
  markSaved(posted);
  const [className, textContent] = [`state state-${state[2]}`, state[1]];
  Object.assign(one(".bar > .state"), { className, textContent });
  for (const crumb of all(`#header-inner a[href="${location.pathname}"]`)) crumb.textContent = name;
  notify("success", message);
}

async function post(replaced = ""): Promise<boolean> {
  const body = postedValues();
  body.set("revision", replaced || control("revision").value);
  if (replaced) body.set("replacing", "on");
  const response = await fetch(here(), {
    method: "POST",
    body,
    headers: { Accept: "application/json" },
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => null);
  const answer: Answer | null = response?.ok ? await response.json().catch(() => null) : null;
  if (!answer) {
    explainFailure(response?.status ?? 0);
  } else if ("mistakes" in answer) {
    showMistakes(answer.mistakes);
  } else if ("refusal" in answer) {
    notify("error", answer.refusal);
  } else if ("overtaken" in answer) {
    const choice = await ask(
      "There is a newer save",
      [answer.overtaken, " ", inNewTab(here(), "See the saved version in a new tab")],
      { keep: "Keep editing", replace: "Replace it with mine" },
    );
    if (choice === "replace") return post(`${answer.revision}`);
    notify("error", answer.overtaken);
  } else {
    adopt(answer, body);
    return true;
  }
  return false;
}

async function attempt(): Promise<boolean> {
  await finishUploads();
  await filledIn;
  const unfinished = halfTyped();
  if (unfinished.length) showMistakes(unfinished);
  return !unfinished.length && post();
}

async function mayGoOn(): Promise<boolean> {
  if (!hasUnfinishedUploads()) return true;
  const choice = await ask(
    "A file has not uploaded",
    ["The rest is saved. Saving again sends the file again."],
    { stay: "Keep editing", go: "Go on without it" },
  );
  if (choice === "go") abandonUploads();
  return choice === "go";
}

/** Saves, and then runs `leave` if that worked. A call during a save joins that save. */
export async function save(leave?: () => void): Promise<void> {
  afterwards = leave ?? afterwards;
  isAskedAgain = true;
  if (isBusy) return;
  setBusy(true);
  try {
    do {
      isAskedAgain = false;
      if (!(await attempt())) return;
    } while (isAskedAgain && hasChanges());
    if (afterwards && (await mayGoOn())) afterwards();
  } finally {
    afterwards = undefined;
    setBusy(false);
  }
}

function setBusy(busy: boolean): void {
  isBusy = busy;
  for (const button of all("button[form=editor]")) button.ariaBusy = `${busy}`;
}

export function startSaving(form: HTMLFormElement): void {
  let leavingUntil = 0;
  function publish(): void {
    leavingUntil = Date.now() + TIME_TO_LEAVE;
    // The answer is a page: the Share tab, or the review of what will change.
    leaveWith(form.dataset.publish ?? "", [["revision", control("revision").value]]);
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (Date.now() < leavingUntil) return;
    save(event.submitter?.matches("[name=publish]") ? publish : undefined);
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  // A date that is half typed is still empty to the browser, which therefore announces no change.
  let lastUnfinished = "";
  form.addEventListener("focusout", () => {
    const unfinished = `${halfTyped()}`;
    if (unfinished !== lastUnfinished) announceChange(form);
    lastUnfinished = unfinished;
  });
}
