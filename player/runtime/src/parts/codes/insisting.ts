// Makes a call that a win depends on, again and again until the server answers it.
import type { Game } from "../../core/game";
import { isWaiting, post, type Report, refused, withTimeout } from "../hosting/calls";

/** A win, as a later page can still send it. */
export type Claim = Report & { release: number };

const FIRST_WAIT = 1000;
const LONGEST_WAIT = 15_000;

/** Gives the answer, which is empty if the call is refused. `onFailure` can cut the wait short. */
export async function insist<Answer>(
  game: Game,
  path: string,
  claim: Claim,
  onFailure: (tryNow?: () => void) => void,
): Promise<Partial<Answer> | { queued: Promise<Answer> }> {
  for (let wait = FIRST_WAIT; ; wait = Math.min(LONGEST_WAIT, wait * 2)) {
    const call = post(game, path, claim);
    if (!(await withTimeout(call))) onFailure();
    const answer = await call; // on a slow line, a late answer is the only kind
    if (refused(answer)) return {};
    if (isWaiting(answer)) return { queued: (answer as Response).json() };
    const body = answer?.ok && (await answer.json().catch(() => undefined));
    if (body) return body;
    await new Promise<void>((resolve) => {
      // The wait is partly random, so that a crowd does not try again all at once.
      setTimeout(resolve, wait * (0.5 + Math.random()));
      onFailure(resolve);
    });
  }
}
