// Sends one call, and judges what came back.
import type { Config } from "../../core/config";
import { KIOSK_HEADER } from "./copies";
import type { Call } from "./queue";

const LONGEST_CALL = 10_000;
const TOO_MANY = 429;

export type Delivery =
  /** Pairplay has answered for good. With a `refusal`, it has stored nothing. */
  | { outcome: "answered"; answer: Response; refusal?: string }
  | { outcome: "unreached" | "failed" | "revoked" };

/** `waited` says that the visitor is no longer waiting for the answer. */
export async function deliver(config: Config, call: Call, waited: boolean): Promise<Delivery> {
  const times = waited ? { happened_at: call.at, sent_at: Date.now() } : {};
  const answer = await fetch(`${config.report_url}../${call.path}/${call.query}`, {
    method: "POST",
    headers: { [KIOSK_HEADER]: config.kiosk.secret },
    body: JSON.stringify({ ...call.body, ...times }),
    credentials: "omit",
    redirect: "error",
    signal: AbortSignal.timeout(LONGEST_CALL),
  }).catch(() => undefined);
  if (answer?.status === 500) return { outcome: "failed" };
  const said = await answer
    ?.clone()
    .json()
    .catch(() => undefined);
  // A Wi-Fi sign-in page or a proxy answers too, but not in these shapes.
  if (!answer || !said || !(answer.ok || said.error) || answer.status > 500) {
    return { outcome: "unreached" };
  }
  if (said.field === "kiosk") return { outcome: "revoked" };
  if (answer.status === TOO_MANY && !said.cause) return { outcome: "unreached" };
  const overLimit = said.entry === "limit" ? "This person had no entry left." : undefined;
  return { outcome: "answered", answer, refusal: answer.ok ? overLimit : `${said.error}` };
}
