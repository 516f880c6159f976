/** Starts the service worker, which keeps a copy of the client for when there is no server. */

import { urlOf } from "./router.js";

/** The first screen has the network to itself for this long. */
const HEAD_START_MS = 1000;

/** Registers the service worker, shortly after the first screen has loaded. */
export function keepOfflineCopy() {
  setTimeout(async () => {
    try {
      const registration = await navigator.serviceWorker.register(urlOf("service-worker.js"));
      // Left to itself, a browser may put off looking for the next release's worker.
      if (registration.active) await registration.update();
    } catch {
      // Plain HTTP and some private windows have no workers. Only play offline needs one.
    }
  }, HEAD_START_MS);
}
