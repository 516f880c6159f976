/** Keeps the display on, for a page that people wait at without touching it. */

/**
 * Holds a wake lock until the signal aborts.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  if (top !== self) return; // Another origin's frame is refused, with an error in the console.

  async function hold() {
    try {
      // eslint-disable-next-line -- where it is missing, this throws and is caught
      const lock = await navigator.wakeLock.request("screen");
      if (signal.aborted) lock.release();
      else signal.addEventListener("abort", () => lock.release());
    } catch {
      // Plain HTTP has no locks, and a low battery refuses them. The page works without.
    }
  }

  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal });
  hold();
}
