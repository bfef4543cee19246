// Leaves the first screen to the runtime if the browser has kept something, which may change it.
import { keyPrefix } from "./storage_keys";

earlyParts.push(({ config, root }) => {
  try {
    if (!Object.keys(localStorage).some((key) => key.startsWith(keyPrefix(config)))) return;
  } catch {
    // Storage is blocked, but a cookie may hold a code.
  }
  delete root.dataset.scene;
});
