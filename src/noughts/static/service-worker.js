/**
 * Keeps one whole release of the client, for when the server is out of reach.
 *
 * A page comes from the server whenever it answers, so a reload always brings an upgrade. The tab
 * is then pinned to that page's release, and is never given a file from the copy of another.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The server fills these in, so each release has a new worker, which the browser installs.
const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const ROOT = worker.registration.scope;
const RELEASE_HEADER = "Noughts-Release";

/** The pages that are of use with no server, and so are not kept waiting for a silent one. */
const SELF_SUFFICIENT = ["", "cpu", "two-players"];
const PATIENCE_MS = 2500;

// An origin's caches are shared by every app on it, so the names of ours begin with our root.
const COPIES = `${ROOT} release `;
/** Each tab's release. It is stored because a browser stops an idle worker. */
const PINS = `${ROOT} pins`;

worker.addEventListener("install", (event) => {
  event.waitUntil(copyRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(adoptTabs().then(tidy));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).replace(/\/?([?#].*)?$/, "");
  if (path.startsWith("api/")) return;
  if (path.startsWith("static/")) event.respondWith(file(event));
  else if (mode === "navigate") event.respondWith(page(event, path));
});

/** Fails unless it has every file, and the browser then tries again at the next visit. */
async function copyRelease() {
  const urls = [ROOT, ...FILES.map((name) => `${ROOT}static/${name}`)];
  const responses = await Promise.all(urls.map(download));
  const copy = await caches.open(COPIES + RELEASE);
  await Promise.all(urls.map((url, index) => copy.put(url, responses[index])));
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { cache: "no-cache", priority: "low" });
  // In the middle of an upgrade, the next node may answer for another release.
  if (!response.ok || response.headers.get(RELEASE_HEADER) !== RELEASE) {
    throw new Error(`${url} is not of release ${RELEASE}`);
  }
  // An unread body would hold one of the browser's few connections.
  return new Response(await response.blob(), response);
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function page(event, path) {
  const asking = fetch(event.request);
  const answer = SELF_SUFFICIENT.includes(path) ? Promise.race([asking, silence()]) : asking;
  const fresh = await answer.catch(() => null);
  // A proxy answers for a dead server with an error page of its own.
  const response = fresh && fresh.status < 500 ? fresh : ((await copiedPage()) ?? (await asking));
  const release = response.headers.get(RELEASE_HEADER);
  // A full disk must not cost the player the page.
  if (release) await pin(event.resultingClientId, release).catch(() => {});
  event.waitUntil(forgetClosedTabs());
  return response;
}

/** @returns {Promise<null>} */
function silence() {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
}

/** The root's page stands in for any other, once its `<base>` holds at any depth. */
async function copiedPage() {
  const copied = await caches.match(ROOT, { cacheName: COPIES + RELEASE });
  if (!copied) return null;
  const text = (await copied.text()).replace('<base href="./">', () => `<base href="${ROOT}">`);
  return new Response(text, copied);
}

/** @param {FetchEvent} event */
async function file({ clientId, request }) {
  const release = await releaseOf(clientId);
  const copied = release && (await caches.match(request.url, { cacheName: COPIES + release }));
  return copied || fetch(request);
}

/**
 * @param {string} tab
 * @param {string} release
 */
async function pin(tab, release) {
  await (await caches.open(PINS)).put(ROOT + tab, new Response(release));
}

/** @param {string} tab */
async function releaseOf(tab) {
  return (await caches.match(ROOT + tab, { cacheName: PINS }))?.text();
}

/** The tab of a first visit was loaded before there was a worker to pin it. */
async function adoptTabs() {
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll()) {
    if (!(await releaseOf(id))) await pin(id, RELEASE);
  }
}

async function forgetClosedTabs() {
  const pins = await caches.open(PINS);
  for (const { url } of await pins.keys()) {
    if (!(await worker.clients.get(url.slice(ROOT.length)))) await pins.delete(url);
  }
}

/** Drops the copies of other releases, but for those that an open tab still runs. */
async function tidy() {
  const tabs = await worker.clients.matchAll();
  const wanted = [RELEASE, ...(await Promise.all(tabs.map(({ id }) => releaseOf(id))))];
  for (const name of await caches.keys()) {
    const isSpare = name.startsWith(COPIES) && !wanted.includes(name.slice(COPIES.length));
    if (isSpare) await caches.delete(name);
  }
}
