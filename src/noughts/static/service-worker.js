/**
 * The service worker. It caches one whole release of the client, for when there is no server.
 *
 * A page comes from the server whenever it answers, so a reload always brings an upgrade. A file's
 * address names its release, so a page is never given a cached file of another.
 */

/// <reference path="js/wording/catalogue.d.ts" />
/// <reference path="service-worker-push.js" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The server fills these in, so each release has a new worker, which the browser installs.
const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const ROOT = worker.registration.scope;
const FOLDER = `${ROOT}static/${RELEASE}/`;
const LANGUAGE = new URL(location.href).searchParams.get("language") ?? "en";
const RELEASE_HEADER = "Noughts-Release";

/** The pages that work with no server, and so are not kept waiting for a silent one. */
const OFFLINE_PAGES = ["", "cpu", "two-players"];
const SERVER_TIMEOUT_MS = 2500;

// An origin's caches are shared by every app on it, so the names of ours begin with our root.
const CACHE_PREFIX = `${ROOT} release `;
const CACHE = CACHE_PREFIX + RELEASE;

// The browser stores an imported script with the worker, so it needs no server to start again.
importScripts(`${FOLDER}locales/${LANGUAGE}.js`, `${FOLDER}service-worker-push.js`);

worker.addEventListener("install", (event) => {
  event.waitUntil(cacheRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(deleteOldCaches));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).replace(/\/?([?#].*)?$/, "");
  if (path.startsWith("api/")) return;
  if (path.startsWith("static/")) event.respondWith(serveFile(event.request));
  else if (mode === "navigate") event.respondWith(servePage(event.request, path));
});

/**
 * Caches every file of this release, in one language. If one fails, the browser tries again at the
 * next visit.
 */
async function cacheRelease() {
  const page = await download(ROOT);
  // The player may have chosen another language since this worker was registered.
  const wording = `locales/${page.headers.get("Content-Language")}.js`;
  const urls = [wording, ...FILES].map((name) => FOLDER + name);
  const responses = await Promise.all(urls.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
  await cache.put(ROOT, page);
}

/**
 * Fetches one file, and fails unless it belongs to this release.
 * @param {string} url
 */
async function download(url) {
  const response = await fetch(url, { headers: { "Accept-Language": LANGUAGE }, priority: "low" });
  // In the middle of an upgrade, the next node may answer for another release.
  if (!response.ok || response.headers.get(RELEASE_HEADER) !== RELEASE) {
    throw new Error(`${url} is not of release ${RELEASE}`);
  }
  // An unread body would hold one of the browser's few connections.
  return new Response(await response.blob(), response);
}

/**
 * Answers a navigation, from the server if it can.
 * @param {Request} request
 * @param {string} path
 */
async function servePage(request, path) {
  const fromServer = fetch(request);
  const answer = OFFLINE_PAGES.includes(path) ? Promise.race([fromServer, timeout()]) : fromServer;
  const fresh = await answer.catch(() => null);
  // A proxy answers for a dead server with an error page of its own.
  return fresh && fresh.status < 500 ? fresh : ((await cachedPage()) ?? fromServer);
}

/**
 * Resolves when the server has had long enough to answer.
 * @returns {Promise<null>}
 */
function timeout() {
  return new Promise((resolve) => setTimeout(resolve, SERVER_TIMEOUT_MS, null));
}

/**
 * The cached root page, with an absolute `<base>` so that it can answer for any address. It never
 * asks for a passphrase: that may have been given since, and there is no server to check one.
 */
async function cachedPage() {
  const cached = await caches.match(ROOT, { cacheName: CACHE });
  if (!cached) return null;
  const text = (await cached.text())
    .replace('<base href="./">', () => `<base href="${ROOT}">`)
    .replace('data-admission="locked"', 'data-admission="open"');
  return new Response(text, cached);
}

/**
 * Answers for a static file, from whichever release's cache has it.
 * @param {Request} request
 */
async function serveFile(request) {
  return (await caches.match(request.url)) ?? fetch(request);
}

/** Deletes the caches of other releases, except the last one, which an open tab may still run. */
async function deleteOldCaches() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  for (const name of others.slice(0, -1)) await caches.delete(name);
}
