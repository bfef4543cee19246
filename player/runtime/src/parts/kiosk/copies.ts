// What the kiosk's page and its service worker both know about the offline copy.

export const KIOSK_HEADER = "Pairplay-Kiosk";

/** The kiosk's share of the page's config (player/kiosk/page.py). */
export interface Kiosk {
  secret: string;
  /** Seconds without a touch before a reset. */
  idle: number;
  /** Staff type it to delete what the server has refused. */
  pin: string;
  /** The campaign's end, in milliseconds since 1970 by the server's clock. */
  ends_at: number | null;
  worker: string;
  scope: string;
  /** A picture of each link's QR code, by the link as the config has it. */
  qr: Record<string, string>;
  files: string[];
}

interface PageConfig {
  kiosk: Kiosk;
  release: number;
  scene?: string;
  variant?: string;
  languages?: [code: string, name: string][];
}

export const cacheName = (scope: string) => `pairplay-kiosk:${new URL(scope).pathname}`;

/** A link has one copy for each language. Tags in its address make no difference to the page. */
export function pageKey(url: string): string {
  const { origin, pathname, searchParams } = new URL(url);
  return `${origin}${pathname}?lang=${encodeURIComponent(searchParams.get("lang") ?? "")}`;
}

/** Reads the config of a kiosk's page. Any other page has none. */
export function configIn(html: string): PageConfig | undefined {
  const json = html.match(/<script type="application\/json" id="config">([^<]*)</)?.[1];
  const config = json && JSON.parse(json);
  return config?.kiosk ? config : undefined;
}

/** Says whether Pairplay itself, and not a proxy, has said that the link is of no use now. */
export const isClosed = (page: Response) => page.headers.get(KIOSK_HEADER) === "closed";
