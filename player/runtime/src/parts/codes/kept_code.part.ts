// Offers a code again after its scene has gone: on a later round, a later visit or a closed game.
import { element, setChildren } from "../../core/elements";
import { withCookies } from "./cookie_store";
import "./hooks";
import { isDueAtOnce, markOf, storedText } from "./keeping";

parts.push((game, { root }) => {
  const shelf = element("div", "shelf");
  const { shared_code } = game.config;
  let dropped = false;
  game.store = withCookies(game.store, ["code", "shared_code", "code_owner"]);

  function keepSharedCode(): void {
    if (shared_code) game.store.write("shared_code", shared_code);
  }

  game.shelf = {
    keepSharedCode,
    isUnsaved: () => !!game.store.isUnsaved?.(game.claimCode ? "code" : "shared_code"),
    passTo(email, saidToBeNew) {
      if (!game.claimCode) return;
      const owner = storedText(game, "code_owner");
      game.store.write("code_owner", markOf(email));
      dropped = owner ? owner !== markOf(email) : saidToBeNew;
      if (dropped) for (const name of ["code", "claim"]) game.store.write(name, null);
    },
    changedHands() {
      const changed = dropped;
      dropped = false;
      return changed;
    },
    keptCode() {
      // A shared code is no stand-in for a unique one, and the marketer may have changed it.
      const shared = game.claimCode ? undefined : storedText(game, "shared_code");
      return storedText(game, "code") ?? (shared && (shared_code || shared));
    },
    show(panel) {
      if (!panel) return shelf.remove();
      if (panel.parentNode !== shelf) setChildren(shelf, panel);
      if (!shelf.isConnected) root.prepend(shelf);
    },
  };
  game.on("end", () => isDueAtOnce(game) && keepSharedCode());
});
