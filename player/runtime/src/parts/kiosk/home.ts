// Carries two facts across the page load that a switch of language takes.

export interface Tab {
  /** The address that staff opened, to which every reset returns. */
  home: string;
  /** Whether the visitor has left the attract scene. */
  isPlaying: boolean;
}

const NAME = "pairplay-kiosk";

export function rememberTab(tab: Tab): void {
  try {
    sessionStorage.setItem(NAME, JSON.stringify(tab));
  } catch {
    // With storage blocked, a visitor's language is dropped by `recallTab`.
  }
}

export function recallTab(hasSwitched: boolean): Tab {
  const address = new URL(location.href);
  address.hash = "";
  if (!hasSwitched) return { home: address.href, isPlaying: false };
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "");
  } catch {
    address.searchParams.delete("lang");
    return { home: address.href, isPlaying: false };
  }
}
