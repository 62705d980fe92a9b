/** Sent on `window` when a view has written the address, which causes no `hashchange`. */
export const ADDRESS_EVENT = 'addresswritten';

/** Names in a link that belong to the site, whatever the view: its language, and a lone chart. */
export const SITE_NAMES: readonly string[] = ['lang', 'chart'];

/** Safari refuses more than 100 writes in 30 seconds. This allows 90. */
export const WRITE_LIMIT = { atOnce: 30, msPerWrite: 500 };

/** The state of an entry that the page wrote. An entry made by following a link has none. */
const WRITTEN = 'written';

type How = 'replace' | 'push';

/** A write that is waiting its turn. It is void once the address is no longer `over`. */
let waiting: { hash: string; how: How; over: string } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Writes made lately. It falls by one every `msPerWrite`. */
let recent = { writes: 0, at: 0 };

function recentWrites(): number {
  return Math.max(0, recent.writes - (performance.now() - recent.at) / WRITE_LIMIT.msPerWrite);
}

function stillWaiting(): typeof waiting {
  return waiting?.over === location.hash ? waiting : undefined;
}

function writeLater(): void {
  timer ??= setTimeout(writeNow, WRITE_LIMIT.msPerWrite);
  // A click may leave this entry, or read it.
  addEventListener('click', writeNow, { capture: true });
}

function writeNow(): void {
  clearTimeout(timer);
  timer = undefined;
  removeEventListener('click', writeNow, { capture: true });
  waiting = stillWaiting();
  if (!waiting) return;
  recent = { writes: recentWrites() + 1, at: performance.now() };
  try {
    if (waiting.how === 'push' && history.state === null)
      history.replaceState(WRITTEN, '', location.href);
    history[`${waiting.how}State`](WRITTEN, '', hrefOf(waiting.hash));
  } catch {
    return writeLater();
  }
  waiting = undefined;
  dispatchEvent(new Event(ADDRESS_EVENT));
}

/** The address after `#`, as it is or is about to be. Read this, and not `location.hash`. */
export function currentHash(): string {
  return stillWaiting()?.hash ?? location.hash;
}

/** Whether the page has been at this entry before, so that Back or Forward has led here. */
export function isRevisited(): boolean {
  return history.state !== null;
}

/** `push` makes an entry for Back to return from. Of many quick writes, the last is never lost. */
export function writeAddress(hash: string, how: How = 'replace'): void {
  if (hash === currentHash()) return;
  if (how === 'push') writeNow();
  waiting = { hash, how: stillWaiting()?.how === 'push' ? 'push' : how, over: location.hash };
  if (how === 'push' || recentWrites() + 1 <= WRITE_LIMIT.atOnce) writeNow();
  else writeLater();
}

/** The whole address of a link within the site. */
export function hrefOf(hash: string): string {
  return location.href.replace(/#.*|$/s, () => hash);
}
