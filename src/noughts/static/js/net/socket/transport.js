/** The choice between a WebSocket and long polling, which this browser remembers. */

import { urlOf } from "../../router.js";
import { deviceStorage } from "../../storage.js";

const PROBE_MS = 10_000;

/** A new WebSocket to the server. */
export function openWebSocket() {
  return new WebSocket(urlOf("ws").href.replace(/^http/, "ws"));
}

/** Whether polling worked here when WebSockets last did not. */
export function prefersPolling() {
  return deviceStorage.read("polling") === true;
}

/**
 * Remembers that polling works, and tries a WebSocket once more: the last may have failed by
 * chance, or on another network. It must answer a ping, since some proxies only pass the upgrade.
 * @param {() => void} onWorking Called if it does, once the preference has been forgotten.
 */
export function preferPollingUnlessSocketWorks(onWorking) {
  deviceStorage.write("polling", true);
  const probe = openWebSocket();
  setTimeout(() => probe.close(), PROBE_MS);
  probe.onopen = () => probe.send(JSON.stringify({ type: "ping" }));
  probe.onmessage = () => {
    probe.close();
    deviceStorage.write("polling", null);
    onWorking();
  };
}
