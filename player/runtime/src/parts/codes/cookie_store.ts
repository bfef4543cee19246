// Keeps a code in a partitioned cookie, which a cross-site frame may set though its storage is
// blocked. The host page cannot read it, as it could anything that it stored for the frame.
import type { Store } from "../../core/store";

const A_YEAR = 31_536_000;

function readCookie(name: string): string | undefined {
  try {
    const value = document.cookie.match(`(?:^|; )pairplay_${name}=([^;]+)`)?.[1];
    return value && decodeURIComponent(value);
  } catch {
    return undefined; // a sandboxed frame has no cookies
  }
}

/** Sets a cookie for this game's address only. An empty value removes it. */
function writeCookie(name: string, value: string): void {
  const scope = `Path=${location.pathname};Max-Age=${value ? A_YEAR : 0}`;
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: the store is synchronous, and cookieStore is not
    document.cookie = `pairplay_${name}=${encodeURIComponent(value)};${scope};Secure;SameSite=None;Partitioned`;
  } catch {
    // `isUnsaved` tells of it.
  }
}

export function withCookies(store: Store, names: string[]): Store {
  return {
    read: (name) => store.read(name) ?? (names.includes(name) ? readCookie(name) : undefined),
    write(name, value) {
      store.write(name, value);
      if (!names.includes(name)) return;
      if (store.isUnsaved?.(name) || readCookie(name)) writeCookie(name, `${value ?? ""}`);
    },
    isUnsaved: (name) => !!store.isUnsaved?.(name) && readCookie(name) !== store.read(name),
  };
}
