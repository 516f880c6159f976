/** Waiting: between two moves, for the server to come back, and for the next day. */

import { RequestError } from "../../net/api.js";
import { t } from "../../wording/messages.js";

const RETRY_MS = 2000;
const DATE_CHECK_MS = 30_000;
/** The refusals that may pass if the request is sent again. */
const TEMPORARY = ["unreachable", "unavailable", "rate-limited"];

/**
 * Resolves after a time. It never does if the screen has gone, which ends whatever awaits it.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => setTimeout(() => signal.aborted || resolve(), milliseconds));
}

/**
 * Sends a request until the server answers it. It never settles once the screen has gone.
 * @template T
 * @param {() => Promise<T>} send It must be safe to repeat.
 * @param {(warning: string | null) => void} onWarning Told why it waits, and null when it stops.
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function untilAnswered(send, onWarning, signal) {
  return new Promise((resolve, reject) => {
    /**
     * Ends the wait.
     * @param {() => void} settle
     */
    function finish(settle) {
      if (signal.aborted) return;
      onWarning(null);
      settle();
    }

    function attempt() {
      send().then(
        (answer) => finish(() => resolve(answer)),
        (error) => {
          const mayPass = error instanceof RequestError && TEMPORARY.includes(error.code);
          if (!mayPass || signal.aborted) return finish(() => reject(error));
          const isOffline = error.code === "unreachable";
          onWarning(t(isOffline ? "practice.retryingOffline" : "practice.retryingBusy"));
          pause(RETRY_MS, signal).then(attempt);
        },
      );
    }

    attempt();
  });
}

/** The device's own calendar date, as YYYY-MM-DD. */
export function deviceDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Calls a function once, when the page is in view and the device's date is no longer this one.
 * @param {string} date
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function afterDate(date, onChange, signal) {
  // A timer set for midnight would be late by however long the device slept.
  const timer = setInterval(check, DATE_CHECK_MS);

  function check() {
    if (document.hidden || deviceDate() === date) return;
    clearInterval(timer);
    document.removeEventListener("visibilitychange", check);
    onChange();
  }

  document.addEventListener("visibilitychange", check, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
