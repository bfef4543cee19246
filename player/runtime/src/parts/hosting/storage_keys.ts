import type { Config } from "../../core/config";

/** Every key that a game keeps in `localStorage` starts with this. */
export const keyPrefix = (config: Config) => `pairplay:${config.game}:`;
