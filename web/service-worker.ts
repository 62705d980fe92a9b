// Keeps the whole site for use offline. Each version has a cache of its own. A new version takes
// over at once, but only a reload asks it for a page: until no older page is open, the older
// caches stay, so that such a page can still load its other views.

interface Precached {
  url: string;
  /** Null where the file's name holds a hash of its content. */
  revision: string | null;
}

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The little that is used of a service worker's globals, whose types clash with the DOM's. */
declare const self: {
  /** Filled in by the build. */
  __WB_MANIFEST: Precached[];
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  addEventListener(type: 'install' | 'activate', listener: (event: Extendable) => void): void;
  addEventListener(
    type: 'message',
    listener: (event: Extendable & MessageEvent<string>) => void,
  ): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = self.registration;
const FILES = self.__WB_MANIFEST.map((file) => ({ ...file, url: new URL(file.url, scope).href }));
/** Of the catalogues, only those that have been used in this browser are kept. */
const languageOf = (url: string): string | undefined => /\/locale\.([\w-]+)\./.exec(url)?.[1];
/** A port on one's own machine serves one thing today, and another tomorrow. */
const LOCAL = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(scope).hostname);
const ADDRESSES = new Set(FILES.map(({ url }) => url));
/** Two copies of the site on one host keep apart. */
const PREFIX = `baccarat-lab ${scope} `;
/** The page names every other file by its hash, so its revision stands for them all. */
const CACHE = PREFIX + FILES.flatMap(({ revision }) => revision ?? []).join('-');

async function fetchAfresh(url: string, revised: boolean): Promise<Response> {
  const response = await fetch(url, { cache: revised ? 'no-cache' : 'default' });
  if (!response.ok) throw new Error(`${url} could not be fetched: ${response.status}.`);
  // Some hosts redirect index.html to the folder, and a redirected response cannot open a page.
  return response.redirected ? new Response(response.body, response) : response;
}

/** One file at a time, to leave a weak connection to the page. A later try goes on from here. */
async function install(wanted: readonly string[] = []): Promise<void> {
  const cache = await caches.open(CACHE);
  const versions = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const requests = await Promise.all(
    versions.map(async (name) => (await caches.open(name)).keys()),
  );
  const used = [
    undefined,
    ...[...wanted, ...requests.flat().map(({ url }) => url)].map(languageOf),
  ];
  for (const { url, revision } of FILES.filter((file) => used.includes(languageOf(file.url)))) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    const kept = revision ? undefined : await caches.match(url, { ignoreVary: true });
    await cache.put(url, kept ?? (await fetchAfresh(url, revision !== null)));
  }
  await self.skipWaiting();
}

/** Whether a server answers here, but no longer with this site. No answer at all is just offline. */
async function replaced(): Promise<boolean> {
  const response = await fetch(`${scope}service-worker.js`, { cache: 'no-store' }).catch(
    () => null,
  );
  if (!response || response.status >= 500) return false;
  return !(await response.text()).includes('baccarat-lab');
}

async function retire(): Promise<void> {
  await self.registration.unregister();
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function respond(request: Request, url: string): Promise<Response> {
  if (LOCAL && request.mode === 'navigate' && (await replaced())) await retire();
  const kept = await caches.match(url, {
    cacheName: ADDRESSES.has(url) ? CACHE : undefined,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

/** Call it only when a page of this version is open: it acts if that is the only page. */
async function dropOtherVersions(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await caches.keys();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Answers a page that gives the addresses of its script and its catalogue, with a space between.
 * Files that the browser has dropped come back.
 */
async function standingOf(addresses: string): Promise<'ready' | 'outdated' | 'failed'> {
  const [script, ...wanted] = addresses.split(' ');
  if (!ADDRESSES.has(script)) return 'outdated';
  await dropOtherVersions();
  return install(wanted).then(
    () => 'ready',
    () => 'failed',
  );
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) =>
  event.waitUntil(standingOf(event.data).then((standing) => event.ports[0].postMessage(standing))),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/s, '');
  const url = address === scope ? `${scope}index.html` : address;
  if (request.method === 'GET' && (ADDRESSES.has(url) || url.startsWith(`${scope}assets/`))) {
    event.respondWith(respond(request, url));
  }
});

export {};
