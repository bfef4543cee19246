// Keeps `game.store` in the browser. Where that fails, its values still last for the visit.
import "../../core/store";
import { keyPrefix } from "./storage_keys";

declare module "../../core/store" {
  interface Store {
    /** Says whether the value last written under this name will be lost with the page. */
    isUnsaved?(name: string): boolean;
  }
}

// This part runs first, so that no other part can read the store before it is in place.
parts.unshift((game) => {
  const visit = game.store;
  const keyOf = (name: string) => keyPrefix(game.config) + name;
  /** These names failed to save. Others are read anew each time, as another tab may write them. */
  const unsaved = new Set<string>();

  game.store = {
    isUnsaved: (name) => unsaved.has(name),
    read(name) {
      try {
        const saved = unsaved.has(name) ? null : localStorage.getItem(keyOf(name));
        if (saved !== null) return JSON.parse(saved);
      } catch {
        // Storage is blocked, or what it holds is not JSON.
      }
      return visit.read(name);
    },
    write(name, value) {
      visit.write(name, value);
      try {
        localStorage.setItem(keyOf(name), JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        unsaved.add(name);
      }
    },
  };
});
