// Gets a winner's own code from the server, for the part `codes` to show.
// A claim is stored until it is answered. Sent again, it names the same play, so it spends no
// second code even if only the answer was lost.
import type { Answer } from "./hooks";
import { type Claim, insist } from "./insisting";
import { claimOf, isDueAtOnce, storedText } from "./keeping";

parts.push((game) => {
  /** The claim that is on its way, so that it is never sent by two loops. */
  let asking: { key: string; answer: Promise<Answer> } | undefined;

  function storedClaim(): Claim | undefined {
    const stored = game.store.read("claim") as Claim | null | undefined;
    return typeof stored?.key === "string" ? stored : undefined;
  }

  function ask(claim: Claim, onFailure: () => void): Promise<Answer> {
    if (asking?.key === claim.key) return asking.answer;
    game.store.write("claim", claim);
    const owner = storedText(game, "code_owner");
    const answer = insist<Answer>(game, "code", claim, onFailure).then((given: Answer) => {
      if (asking?.key === claim.key) asking = undefined;
      const isTheirs = !owner || owner === storedText(game, "code_owner");
      if (given.code && isTheirs) game.store.write("code", given.code);
      if (storedClaim()?.key === claim.key) game.store.write("claim", null);
      return given;
    });
    asking = { key: claim.key, answer };
    return answer;
  }

  game.resumeClaim = (onFailure) => {
    const claim = storedClaim();
    return claim && ask(claim, onFailure);
  };

  game.claimCode = async (onFailure) => {
    const own = claimOf(game); // now, because the visitor may start another round meanwhile
    // An earlier visit or another tab may have won first.
    const earlier = storedClaim();
    if (earlier && earlier.key !== own.key) await ask(earlier, onFailure);
    const code = storedText(game, "code");
    return code ? { code } : ask(own, onFailure);
  };

  // The scene comes a second after the win, which is time enough to lose the page.
  game.on("end", () => {
    if (!isDueAtOnce(game) || storedClaim() || storedText(game, "code")) return;
    game.store.write("claim", claimOf(game));
  });
});
