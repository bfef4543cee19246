// Describes a prize as `prize/` sends it, and what a page with storage adds to the part `prizes`.
import type { Claim } from "../codes/insisting";

interface Tier {
  name: string;
  text?: string;
  picture?: { url: string } | null;
}

export interface Answer {
  prize?: Tier | null;
  code?: string | null;
  reference?: string;
  mailed?: boolean;
  cause?: string;
  in_draw?: boolean;
  /** The answer to come, while the claim waits on a kiosk that has no connection. */
  queued?: Promise<Answer>;
}

declare module "../../core/config" {
  interface Config {
    /** What a preview shows in place of asking the server. */
    sample_prize?: Answer;
    has_reward_code?: boolean;
    mail_prizes?: boolean;
  }
}

declare module "../../core/game" {
  interface Game {
    keptPrizes?: {
      /** Keeps a claim until it has its answer, and from then on the prize. */
      follow(claim: Claim, answer: Promise<Answer>): void;
      /** Shows the prizes won so far above the scene, except one that the scene itself shows. */
      show(except?: Answer): void;
      /** Hears who has filled in the form, and drops the prizes of anybody else. */
      passTo(email: string): void;
    };
  }
}
