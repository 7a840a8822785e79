/* global FILES, VERSION -- the build writes them above this line */
/** Keeps one whole version of the site. A newer one waits until no page could still need the files of this. */

const { scope } = self.registration;
const FAMILY = `parlour:${scope} `;
const CACHE = FAMILY + VERSION;
const PAGE = `${scope}index.html`;

/** The query gets past any cache on the way, for the files whose names do not change with their contents. */
async function download(file) {
  const response = await fetch(file.startsWith('assets/') ? file : `${file}?${VERSION}`);
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  // A page may not be a response that was redirected, and some servers redirect index.html.
  return new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') } });
}

async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, n) => cache.put(file, responses[n])));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, '');
  return (await caches.match(address === scope ? PAGE : address, { cacheName: CACHE })) ?? fetch(request);
}

/** For a page that asks for this version now, unless another is open. */
async function takeOver(asker) {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.some(({ id, url }) => id !== asker.id && url.startsWith(scope))) asker.postMessage('another page is open');
  else await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(takeOver(event.source)));
self.addEventListener('fetch', (event) => event.request.method === 'GET' && event.respondWith(answer(event.request)));
