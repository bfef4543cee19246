// Makes a kiosk's calls. Each is written to the queue first, and leaves it only on the server's
// answer. So a call may be sent twice, and the server, which knows it by its play, stores it once.
import type { Config } from "../../core/config";
import { WAITING } from "../hosting/calls";
import { type Delivery, deliver } from "./delivery";
import type { Call, Queue, Queued } from "./queue";

/** A visitor waits this many milliseconds for the server, or the second if it was just out of reach. */
const PATIENCE = 6000;
const PATIENCE_OFFLINE = 1500;
const RETRY_EVERY = 3000;
/** After failing so often, a call is still tried, but no longer holds up those behind it. */
const MOST_FAILURES = 3;

const pause = (wait: number) => new Promise((go) => setTimeout(go, wait));
const isClaim = ({ path }: Call) => path === "prize" || path === "code";
const waitingAnswer = () => new Response('{"queued":true}', { status: WAITING });

/** Says that a claim waits. Its body follows with the server's answer, and is empty on a refusal. */
function waitingFor(late: Promise<Response>): Response {
  const body = new ReadableStream({
    async start(stream) {
      const answer = await late;
      stream.enqueue(new TextEncoder().encode(answer.ok ? await answer.text() : "{}"));
      stream.close();
    },
  });
  return new Response(body, { status: WAITING });
}

interface Listener {
  call: Queued;
  give: (answer: Response) => void;
}

export class Courier {
  /** What became of the last call. */
  outcome: Delivery["outcome"] = "answered";
  /** Called when calls have joined or left those that wait. */
  onChange = () => {};
  /** The calls whose answer a visitor is waiting for. */
  private awaited = new Map<number, Listener>();
  /** The claims that were said to wait. Their answers are still shown while the visit lasts. */
  private overdue = new Map<number, Listener>();
  private writes: Promise<unknown> = Promise.resolve();
  private lastPass = Promise.resolve();
  private isPassDue = false;
  private hasLead = false;

  constructor(
    private config: Config,
    private queue: Queue,
  ) {
    addEventListener("online", () => this.flush());
    setInterval(() => this.retry(), RETRY_EVERY);
  }

  /** Gives the server's answer, or else one with the status WAITING if the call has been kept. */
  async post(path: string, fields: object): Promise<Response | undefined> {
    const body = { release: this.config.release, ...fields };
    const call: Call = { path, query: location.search, body, at: Date.now() };
    this.hasLead ||= path === "lead";
    // A claim with no lead would spend a prize on someone who cannot be found again.
    if (isClaim(call) && !this.hasLead) {
      return (await this.sendInTurn(call)) ?? waitingFor(this.sendUntilAnswered(call));
    }
    const isQuestion = path === "confirm" || (path === "leaderboard" && !call.body.name);
    if (isQuestion) return this.sendInTurn(call);

    const writing = this.queue.add(call).catch(() => undefined);
    this.writes = Promise.all([this.writes, writing]);
    const queued = await writing;
    // With a full or blocked disk, nobody is thanked unless the server has answered.
    if (!queued) return this.sendInTurn(call);
    return new Promise((give) => {
      this.awaited.set(queued.id, { call: queued, give });
      const patience = this.outcome === "answered" ? PATIENCE : PATIENCE_OFFLINE;
      setTimeout(() => this.release(queued.id), patience);
      this.flush();
    });
  }

  /** Resolves when every call so far is on the disk. */
  written(): Promise<unknown> {
    return this.writes;
  }

  /** Lists the calls that no visitor is waiting for. */
  async backlog(): Promise<Queued[]> {
    return (await this.stored()).filter(({ id }) => !this.awaited.has(id));
  }

  /** Sends all that waits, after any pass that is under way. */
  flush(): Promise<void> {
    if (this.isPassDue) return this.lastPass;
    this.isPassDue = true;
    const pass = async () => {
      this.isPassDue = false;
      await this.sendAll();
      this.onChange();
    };
    this.lastPass = this.lastPass.then(pass, pass);
    return this.lastPass;
  }

  private stored(): Promise<Queued[]> {
    return this.queue.all().catch(() => []);
  }

  /** Leaves a fresh call alone, as a visitor at another tab may be waiting for its answer. */
  private async retry(): Promise<void> {
    const first = (await this.backlog()).find(({ refusal }) => !refusal);
    const isFresh = first && Math.abs(Date.now() - first.at) < PATIENCE;
    if (this.overdue.size || (first && (!isFresh || this.outcome !== "answered"))) this.flush();
    else this.onChange();
  }

  /** Sends a call that is not kept, after those that are. */
  private async sendInTurn(call: Call): Promise<Response | undefined> {
    await this.writes;
    await Promise.race([this.flush(), pause(PATIENCE_OFFLINE)]);
    const delivery = await deliver(this.config, call, false);
    return delivery.outcome === "answered" ? delivery.answer : undefined;
  }

  /** Goes on while the visit lasts, since a prize may have been won and only its answer lost. */
  private async sendUntilAnswered(call: Call): Promise<Response> {
    for (;;) {
      await pause(RETRY_EVERY);
      const answer = await this.sendInTurn(call);
      if (answer) return answer;
    }
  }

  private async sendAll(): Promise<void> {
    // Another tab may have delivered a call of ours, but the visitor here still needs its answer.
    const calls = new Map((await this.stored()).map((call) => [call.id, call]));
    for (const [id, { call }] of this.awaited) calls.set(id, call);
    for (const [id, { call }] of this.overdue) if (!calls.has(id)) calls.set(id, call);
    for (const call of [...calls.values()].sort((one, other) => one.id - other.id)) {
      if (call.refusal || (await this.send(call))) continue;
      for (const id of this.awaited.keys()) this.release(id);
      return;
    }
  }

  /** Says whether the calls behind it may follow. */
  private async send(call: Queued): Promise<boolean> {
    const { id, failures = 0 } = call;
    const isLive = this.awaited.has(id);
    const delivery = await deliver(this.config, call, !isLive);
    this.outcome = delivery.outcome;
    if (delivery.outcome === "failed") {
      await this.queue.change(id, { failures: failures + 1 });
      return failures + 1 >= MOST_FAILURES;
    }
    if (delivery.outcome !== "answered") return false;
    const { answer, refusal } = delivery;
    const visitor = this.awaited.get(id);
    this.overdue.get(id)?.give(answer);
    this.overdue.delete(id);
    // The answer may ask for something, such as a mailed code, of a visitor who has moved on.
    if (isLive && !visitor && !isClaim(call)) return this.send(call);
    this.awaited.delete(id);
    visitor?.give(answer);
    await (refusal && !visitor ? this.queue.change(id, { refusal }) : this.queue.remove(id));
    return true;
  }

  private release(id: number): void {
    const visitor = this.awaited.get(id);
    if (!visitor) return;
    const { call } = visitor;
    const late = () => new Promise<Response>((give) => this.overdue.set(id, { call, give }));
    visitor.give(isClaim(call) ? waitingFor(late()) : waitingAnswer());
    this.awaited.delete(id);
    this.onChange();
  }
}
