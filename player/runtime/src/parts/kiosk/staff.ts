// Shows staff what waits on the device: a small count in a corner, and details when it is held.
// It is in English, like the admin, and shows nothing that a visitor typed.
import { actionButton, element, setChildren } from "../../core/elements";
import type { Courier } from "./courier";
import type { CopyState } from "./offline_copy";
import type { Queue, Queued } from "./queue";
import { openSheet } from "./sheet";

const HOLD = 1000; // milliseconds
const ENGLISH = { lang: "en", dir: "ltr" };
const KINDS: Record<string, string> = {
  lead: "Leads",
  report: "Results",
  leaderboard: "Leaderboard names",
  prize: "Prize claims",
  code: "Code claims",
  view: "Views",
};
const COPY: Record<CopyState, string> = {
  saving: "The offline copy is being saved.",
  kept: "This device is ready to play offline.",
  failed: "The offline copy could not be saved yet. Keep this device online.",
  impossible: "There is no offline copy: it needs HTTPS, and a window that is not private.",
};
const CONNECTION = {
  answered: "",
  unreached: "The server is out of reach. Sending goes on by itself when it is back.",
  failed: "The server has a fault. Sending goes on by itself when it is mended.",
  revoked: "This link was revoked. Open the new one on this device to send what waits.",
};

/** Counts a round once, however many reports it has. */
const countOf = (calls: Queued[]) =>
  new Set(calls.map(({ path, body }) => [path, body.key, body.round].join())).size;

function refusals(calls: Queued[]): HTMLElement[] {
  const rows = calls.map(({ path, at, refusal }) =>
    element("li", "", `${KINDS[path]}, ${new Date(at).toLocaleString()}: ${refusal}`),
  );
  return [element("h3", "", "Refused by the server"), element("ul", "", ...rows)];
}

export class StaffCorner {
  readonly marker = element("button", "kiosk-marker");
  private details = element("div", "kiosk-details");
  /** It stands apart from the details, whose redrawing would take the keyboard away. */
  private remedies = element("div", "kiosk-details");
  private copy: CopyState = "saving";

  constructor(
    private root: HTMLElement,
    private courier: Courier,
    private queue: Queue,
    private pin: string,
  ) {
    const { marker } = this;
    let timer = 0;
    marker.onpointerdown = () => {
      timer = setTimeout(() => this.open(), HOLD);
    };
    marker.onpointerup = marker.onpointerleave = () => clearTimeout(timer);
    marker.onclick = (click) => {
      if (!click.detail) this.open(); // by the keyboard
    };
    Object.assign(marker, ENGLISH);
    courier.onChange = () => this.draw();
  }

  showCopy(state: CopyState): void {
    this.copy = this.marker.dataset.copy = state;
    this.draw();
  }

  private open(): void {
    const closer = actionButton("close_sheet", "Close", () => sheet.close());
    const content = [this.details, this.remedies, closer];
    this.remedies.hidden = true;
    setChildren(this.remedies, ...this.controls());
    const sheet = openSheet(this.root, "staff", "Waiting on this device", ...content);
    Object.assign(sheet, ENGLISH);
    this.draw();
  }

  private async draw(): Promise<void> {
    const { marker, details } = this;
    const calls = await this.courier.backlog();
    const waiting = calls.filter(({ refusal }) => !refusal);
    const refused = calls.filter(({ refusal }) => refusal);
    const count = countOf(waiting.filter(({ path }) => path !== "view"));
    Object.assign(marker.dataset, { waiting: count, refused: refused.length });
    marker.setAttribute("aria-label", `For staff: ${count} waiting, ${refused.length} refused`);
    setChildren(marker, count ? `${count} waiting` : "");
    if (!details.isConnected) return;
    const rows: HTMLElement[] = [];
    for (const [kind, label] of Object.entries(KINDS)) {
      const many = countOf(waiting.filter(({ path }) => path === kind));
      if (many) rows.push(element("li", "", label, element("b", "", `${many}`)));
    }
    setChildren(
      details,
      rows.length ? element("ul", "", ...rows) : element("p", "", "Nothing is waiting."),
      element("p", "", rows.length ? CONNECTION[this.courier.outcome] : ""),
      element("p", "", COPY[this.copy]),
      ...(refused.length ? refusals(refused) : []),
    );
    this.remedies.hidden = !refused.length;
  }

  private async forEachRefused(act: (id: number) => Promise<void>): Promise<void> {
    const refused = (await this.courier.backlog()).filter(({ refusal }) => refusal);
    await Promise.all(refused.map(({ id }) => act(id)));
    this.courier.flush();
  }

  /** Any visitor can open the card, so the one thing that loses data needs the PIN. */
  private controls(): HTMLElement[] {
    const field = Object.assign(element("input", "kiosk-pill"), { inputMode: "numeric" });
    const problem = element("p");
    problem.setAttribute("role", "alert");
    const resend = () => this.forEachRefused((id) => this.queue.change(id, { refusal: undefined }));
    const discard = () => {
      const isStaff = field.value.trim() === this.pin;
      field.value = "";
      setChildren(problem, isStaff ? "" : "Type the staff PIN from the game’s Share tab.");
      if (isStaff) this.forEachRefused((id) => this.queue.remove(id));
    };
    return [
      actionButton("resend", "Send again", resend, "kiosk-pill"),
      element("label", "", "Staff PIN, to delete them", field),
      actionButton("discard", "Delete for good", discard, "kiosk-pill"),
      problem,
    ];
  }
}
