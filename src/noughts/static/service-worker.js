/**
 * The service worker. It caches one whole release of the client, for when there is no server.
 *
 * A page comes from the server whenever it answers, so a reload always brings an upgrade. The tab
 * is then pinned to that page's release, and is never given a cached file of another.
 */

/// <reference path="js/wording/catalogue.d.ts" />
/// <reference path="service-worker-push.js" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The server fills these in, so each release has a new worker, which the browser installs.
const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const ROOT = worker.registration.scope;
const LANGUAGE = new URL(location.href).searchParams.get("language") ?? "en";
const RELEASE_HEADER = "Noughts-Release";

/** The pages that work with no server, and so are not kept waiting for a silent one. */
const OFFLINE_PAGES = ["", "cpu", "two-players"];
const SERVER_TIMEOUT_MS = 2500;

// An origin's caches are shared by every app on it, so the names of ours begin with our root.
const CACHE_PREFIX = `${ROOT} release `;
/**
 * The cache that says which release each tab runs. A browser stops an idle worker, so memory would
 * not do.
 */
const PINS = `${ROOT} pins`;

// The browser stores an imported script with the worker, so it needs no server to start again.
importScripts(`static/locales/${LANGUAGE}.js`, "static/service-worker-push.js");

worker.addEventListener("install", (event) => {
  event.waitUntil(cacheRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(pinOpenTabs().then(deleteUnusedCaches));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).replace(/\/?([?#].*)?$/, "");
  if (path.startsWith("api/")) return;
  if (path.startsWith("static/")) event.respondWith(serveFile(event));
  else if (mode === "navigate") event.respondWith(servePage(event, path));
});

/**
 * Caches every file of this release, in one language. If one fails, the browser tries again at the
 * next visit.
 */
async function cacheRelease() {
  const page = await download(ROOT);
  // The player may have chosen another language since this worker was registered.
  const wording = `locales/${page.headers.get("Content-Language")}.js`;
  const urls = [wording, ...FILES].map((name) => `${ROOT}static/${name}`);
  const responses = await Promise.all(urls.map(download));
  const cache = await caches.open(CACHE_PREFIX + RELEASE);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
  await cache.put(ROOT, page);
}

/**
 * Fetches one file, and fails unless it belongs to this release.
 * @param {string} url
 */
async function download(url) {
  const headers = { "Accept-Language": LANGUAGE };
  const response = await fetch(url, { headers, cache: "no-cache", priority: "low" });
  // In the middle of an upgrade, the next node may answer for another release.
  if (!response.ok || response.headers.get(RELEASE_HEADER) !== RELEASE) {
    throw new Error(`${url} is not of release ${RELEASE}`);
  }
  // An unread body would hold one of the browser's few connections.
  return new Response(await response.blob(), response);
}

/**
 * Answers a navigation, from the server if it can, and pins the tab to the page's release.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function servePage(event, path) {
  const fromServer = fetch(event.request);
  const answer = OFFLINE_PAGES.includes(path) ? Promise.race([fromServer, timeout()]) : fromServer;
  const fresh = await answer.catch(() => null);
  // A proxy answers for a dead server with an error page of its own.
  const response =
    fresh && fresh.status < 500 ? fresh : ((await cachedPage()) ?? (await fromServer));
  const release = response.headers.get(RELEASE_HEADER);
  // A full disk must not cost the player the page.
  // eslint-disable-next-line -- Safari 15 pins nothing, and so gets every file from the server
  if (release) await pin(event.resultingClientId, release).catch(() => {});
  event.waitUntil(forgetClosedTabs(PINS));
  return response;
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
  const cached = await caches.match(ROOT, { cacheName: CACHE_PREFIX + RELEASE });
  if (!cached) return null;
  const text = (await cached.text())
    .replace('<base href="./">', () => `<base href="${ROOT}">`)
    .replace('data-admission="locked"', 'data-admission="open"');
  return new Response(text, cached);
}

/**
 * Answers for a static file, from the cache of the tab's release if there is one.
 * @param {FetchEvent} event
 */
async function serveFile({ clientId, request }) {
  const release = await releaseOf(clientId);
  const cached =
    release && (await caches.match(request.url, { cacheName: CACHE_PREFIX + release }));
  return cached || fetch(request);
}

/**
 * Records which release a tab runs.
 * @param {string} tab
 * @param {string} release
 */
async function pin(tab, release) {
  await (await caches.open(PINS)).put(ROOT + tab, new Response(release));
}

/**
 * The release that a tab is pinned to, if any.
 * @param {string} tab
 */
async function releaseOf(tab) {
  return (await caches.match(ROOT + tab, { cacheName: PINS }))?.text();
}

/** Pins the tabs that were loaded before there was a worker, as on a first visit. */
async function pinOpenTabs() {
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll()) {
    if (!(await releaseOf(id))) await pin(id, RELEASE);
  }
}

/**
 * Removes the entries of tabs that have closed.
 * @param {string} cacheName A cache with an entry for each tab.
 */
async function forgetClosedTabs(cacheName) {
  const cache = await caches.open(cacheName);
  for (const { url } of await cache.keys()) {
    if (!(await worker.clients.get(url.slice(ROOT.length)))) await cache.delete(url);
  }
}

/** Deletes the caches of other releases, except those that an open tab still runs. */
async function deleteUnusedCaches() {
  const tabs = await worker.clients.matchAll();
  const wanted = [RELEASE, ...(await Promise.all(tabs.map(({ id }) => releaseOf(id))))];
  for (const name of await caches.keys()) {
    const isUnused =
      name.startsWith(CACHE_PREFIX) && !wanted.includes(name.slice(CACHE_PREFIX.length));
    if (isUnused) await caches.delete(name);
  }
}
