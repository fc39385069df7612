// @ts-check
// Keeps one whole build for offline play. `tools/pack.mjs` fills in BUILD, so each build is a new worker.

/** @type {{ version: string, files: string[] }} */
const BUILD = JSON.parse('{/* build */}');
const worker = /** @type {any} */ (self);
// Two copies of the game on one host must not clear each other's caches.
const PREFIX = `ashen-delve ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;
const PAGE = 'index.html';
const PATIENCE_MS = 4000;

/** All or nothing: if any file fails, the old build stays. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...BUILD.files].map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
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

/** The cache first, since the game's files have their hash in their names. @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener('install', (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  if (request.method !== 'GET' || !request.url.startsWith(worker.registration.scope)) return;
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (BUILD.files.includes(path)) event.respondWith(file(request));
});
