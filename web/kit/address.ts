/** Sent on `window` when a view has written the address, which causes no `hashchange`. */
export const ADDRESS_EVENT = 'addresswritten';

/** Names in a link that belong to the site, whatever the view: its language, and a lone chart. */
export const SITE_NAMES: readonly string[] = ['lang', 'chart'];

/** `push` makes an entry for Back to return from. */
export function writeAddress(hash: string, how: 'replace' | 'push' = 'replace'): void {
  if (hash === location.hash) return;
  try {
    history[`${how}State`](null, '', hrefOf(hash));
    dispatchEvent(new Event(ADDRESS_EVENT));
  } catch {
    // Some frames may not touch their address. Copy link still works there.
  }
}

/** The whole address of a link within the site. */
export function hrefOf(hash: string): string {
  return location.href.replace(/#.*|$/s, () => hash);
}
