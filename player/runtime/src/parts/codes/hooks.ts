// Describes what a hosted page adds to the part `codes`. An ad and a preview have none of it.

export interface Answer {
  code?: string | null;
  /** Why there is no code, in words for the visitor. */
  message?: string;
  /** The answer to come, while the claim waits on a kiosk that has no connection. */
  queued?: Promise<Answer>;
}

declare module "../../core/game" {
  interface Game {
    /** Asks for this win's code until there is an answer, and tells of each failure. */
    claimCode?(onFailure: () => void): Promise<Answer>;
    /** Does the same for an earlier visit's win, if one is still without an answer. */
    resumeClaim?(onFailure: () => void): Promise<Answer> | undefined;
    shelf?: {
      /** Gives the code that this browser won on an earlier visit. */
      keptCode(): string | undefined;
      keepSharedCode(): void;
      /** Says whether the browser had nowhere to keep the code. */
      isUnsaved(): boolean;
      /** Hears who has filled in the form, and drops a unique code that is someone else's. */
      passTo(email: string, saidToBeNew: boolean): void;
      /** Says, once, that `passTo` has dropped a code. */
      changedHands(): boolean;
      /** Shows the code's panel above a scene that has no place for it. */
      show(panel?: HTMLElement): void;
    };
  }
}
