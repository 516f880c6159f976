/** Keeps a copy of the client for when there is no server. */

import { urlOf } from "./router.js";
import { LANGUAGE } from "./wording/formats.js";

/** Another language is another address, so the browser then installs a worker that speaks it. */
const WORKER = urlOf(`service-worker.js?language=${LANGUAGE}`);

/** The first screen has the network to itself for this long. */
const HEAD_START_MS = 1000;
/** How long a new service worker may take to fill its cache, for a caller who needs it active. */
const INSTALL_TIMEOUT_MS = 30_000;

let isInMemory = false;

/** Makes the copy shortly after the first screen has loaded. */
export function keepOfflineCopy() {
  // Plain HTTP and some private windows have no service workers.
  const keep = "serviceWorker" in navigator ? startWorker : loadIntoMemory;
  // If it fails there is no copy, and `canPlayOffline` says so.
  setTimeout(() => keep().catch(() => {}), HEAD_START_MS);
}

/** Whether classic and misère would open now with no server. */
export function canPlayOffline() {
  return isInMemory || Boolean(navigator.serviceWorker?.controller);
}

/**
 * The service worker's registration, once the worker is active. It is installed now if need be.
 * @returns {Promise<ServiceWorkerRegistration>}
 */
export async function activeWorker() {
  await navigator.serviceWorker.register(WORKER);
  return new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    setTimeout(reject, INSTALL_TIMEOUT_MS, new Error("The service worker did not install"));
  });
}

/** Registers the service worker, whose copy outlives the page. */
async function startWorker() {
  const registration = await navigator.serviceWorker.register(WORKER);
  // Left to itself, a browser may put off looking for the next release's worker.
  if (registration.active) await registration.update();
}

/** Loads all that the games on one device need. It lasts until the page is closed or reloaded. */
async function loadIntoMemory() {
  const [{ OFFLINE_VARIANTS, solvedPositions }] = await Promise.all([
    import("./screens/local/one-device.js"),
    import("./screens/local/cpu.js"),
    import("./screens/local/two-players.js"),
  ]);
  await Promise.all(OFFLINE_VARIANTS.map(solvedPositions));
  isInMemory = true;
}
