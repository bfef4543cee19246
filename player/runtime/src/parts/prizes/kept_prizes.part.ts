// Offers prizes again after their scene has gone: on a later round, a later visit or a closed game.
// A claim is stored until it is answered. Sent again, it names the same play, so it wins no more.
import { element, setChildren } from "../../core/elements";
import { withCookies } from "../codes/cookie_store";
import { type Claim, insist } from "../codes/insisting";
import { claimOf, isDueAtOnce, markOf, storedText } from "../codes/keeping";
import { earnsReward } from "../end_card/reward";
import { prizeCard } from "./card";
import type { Answer } from "./hooks";

/** So many prizes with long names still fit in a cookie. */
const MOST_KEPT = 4;

parts.push((game, { root, fit }) => {
  const shelf = element("div", "prize-shelf");
  let inScene: Answer | undefined;
  game.store = withCookies(game.store, ["prizes", "prize_owner"]);

  function kept(): Answer[] {
    try {
      return JSON.parse(storedText(game, "prizes") ?? "[]").filter((each: Answer) => each.prize);
    } catch {
      return [];
    }
  }

  function claims(): Claim[] {
    const stored = game.store.read("prize_claims");
    return Array.isArray(stored) ? stored : [];
  }

  const besides = ({ key, round }: Claim) =>
    claims().filter((each) => each.key !== key || each.round !== round);
  const keepClaim = (claim: Claim) => game.store.write("prize_claims", [...besides(claim), claim]);

  function show(except?: Answer): void {
    inScene = except;
    const prizes = kept().filter((each) => each.reference !== except?.reference);
    setChildren(shelf, ...prizes.map((each) => prizeCard(game.config, each)));
    if (!prizes.length) shelf.remove();
    else if (!shelf.isConnected) root.prepend(shelf);
  }

  function keep({ prize, code, reference }: Answer): void {
    if (!prize) return;
    const others = kept().filter((each) => each.reference !== reference);
    const won = { prize: { name: prize.name }, code, reference };
    const prizes = [won, ...others].slice(0, MOST_KEPT);
    game.store.write("prizes", JSON.stringify(prizes));
  }

  async function follow(claim: Claim, asked: Promise<Answer>): Promise<void> {
    const owner = storedText(game, "prize_owner");
    keepClaim(claim);
    const answer = await asked;
    if (!owner || owner === storedText(game, "prize_owner")) keep(answer);
    game.store.write("prize_claims", besides(claim));
  }

  game.keptPrizes = {
    follow,
    show,
    passTo(email) {
      const owner = storedText(game, "prize_owner");
      game.store.write("prize_owner", markOf(email));
      if (!owner || owner === markOf(email)) return;
      for (const name of ["prizes", "prize_claims"]) game.store.write(name, null);
    },
  };
  // The scene comes a second after the win, which is time enough to lose the page.
  game.on("end", () => {
    const { scene } = game.round;
    const hasEntered = game.entry && scene && earnsReward(game, scene);
    if (hasEntered || isDueAtOnce(game)) keepClaim(claimOf(game));
  });
  game.on("ready", async () => {
    for (const claim of claims()) {
      await follow(
        claim,
        insist<Answer>(game, "prize", claim, () => {}),
      );
      show(inScene);
      fit();
    }
  });
});
