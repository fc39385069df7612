// @ts-check
// Keeps one whole build for offline play. `tools/pack.mjs` fills in BUILD, so each build is a new worker.

/** @type {{ version: string, files: string[], onDemand: string[] }} */
const BUILD = JSON.parse('{/* build */}');
const worker = /** @type {any} */ (self);
// Two copies of the game on one host must not clear each other's caches.
const PREFIX = `ashen-delve ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;
const PAGE = 'index.html';
const PATIENCE_MS = 4000;

/** Null outside the game's folder. @param {string} url */
const pathOf = (url) => (url.startsWith(worker.registration.scope) ? url.split(/[?#]/)[0].slice(worker.registration.scope.length) : null);
const isPage = (/** @type {string} */ url) => pathOf(url) === '' || pathOf(url) === PAGE;

/** All or nothing: if any file fails, the old build stays. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...BUILD.files].map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

/**
 * A page of an older build may yet want its packs, which the host no longer has. So older builds go only when the
 * one page that is open plays this one.
 * @param {string} writer the id of the page that wrote, which may have closed since
 * @param {string[]} playing its files
 */
async function deleteOlderBuilds(writer, playing) {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const pages = clients.filter((/** @type {any} */ client) => isPage(client.url));
  if (pages.some((/** @type {any} */ page) => page.id !== writer) || !playing.every((file) => BUILD.files.includes(file))) return;
  // Caches are listed oldest first, and one after this is a newer worker's.
  const builds = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(builds.filter((_, index) => index < builds.indexOf(CACHE)).map((name) => caches.delete(name)));
}

/** The network first, since the page names the newest build's files. @param {Request} request */
async function page(request) {
  const stored = await caches.match(PAGE, { cacheName: CACHE });
  if (!stored) return fetch(request);
  // Some hosts redirect `index.html`, and a browser refuses a redirected answer here, but not a copy of one.
  const kept = new Response(stored.body, stored);
  const fresh = fetch(request, { cache: 'no-cache' }).then((response) => (response.status < 400 ? response : kept), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/** The cache first. The game's files have their hash in their names, so any build's copy will do. @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request)) ?? fetch(request);
}

/** Few players need these, so they are kept only once they have been asked for. @param {Request} request */
async function fileOnDemand(request) {
  const stored = await caches.match(request, { cacheName: CACHE });
  if (stored) return stored;
  const response = await file(request);
  const copy = response.clone();
  if (response.ok) caches.open(CACHE).then((cache) => cache.put(request, copy)).catch(() => {});
  return response;
}

worker.addEventListener('install', (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (/** @type {any} */ event) => event.waitUntil(deleteOlderBuilds(event.source.id, event.data)));
worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== 'GET' || path === null) return;
  if (isPage(request.url)) event.respondWith(page(request));
  else if (BUILD.onDemand.includes(path)) event.respondWith(fileOnDemand(request));
  else if (BUILD.files.includes(path) || path.startsWith('game-')) event.respondWith(file(request));
});
