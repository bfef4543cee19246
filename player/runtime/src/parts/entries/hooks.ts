// Describes what the form and the parts of a promotion offer each other.

/** What `lead/` and `confirm/` answer. It is empty where the game sets no terms for entering. */
export interface Entry {
  entry?: "made" | "confirm" | "limit";
  in_draw?: boolean;
  /** The seconds until a daily entry's day ends. */
  ends_in?: number;
  /** The mailed code's length, and the seconds until another can be asked for. */
  digits?: number;
  again_in?: number;
  /** Which limit was met, and the seconds until the person can enter again, if they can. */
  why?: string;
  back_in?: number | null;
}

declare module "../../core/config" {
  interface Config {
    rounds_per_entry?: number;
    entries_per_day?: number;
  }
}

declare module "../../core/game" {
  interface Game {
    form?: {
      sheet: HTMLElement;
      /** Goes on to the scene that the form stands in front of. */
      leave(): void;
      /** Shows the fields again, with what was typed in them. */
      reopen(): void;
    };
    /** Acts on the server's answer to the form, in place of simply leaving it. */
    followEntry?(answer: Entry, email: string): void;
    /** The answer that let this play in. */
    entry?: Entry;
    /** Asks for the mailed code. It gives nothing if the visitor wants another address. */
    confirmEmail?(asked: Entry, email: string): Promise<Entry | undefined>;
    /** Makes `limit` the next scene, and every one after it. */
    meetLimit?(answer: Entry): void;
    /** Keeps this play for a reload to take up, with the address that awaits its code, if any. */
    keepEntry?(confirming?: { asked: Entry; email: string }): void;
  }
}
