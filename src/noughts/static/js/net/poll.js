/** Polling: the same request again and again, through any outage. */

import { RequestError } from "./api.js";

export const FAST_MS = 1000;
export const SLOW_MS = 4000;

/**
 * Repeats a request until its signal aborts, and at once when the page wakes.
 * @template Reply
 */
export class Poll {
  /** The wait from a reply to the next request, so that requests never pile up. */
  intervalMs = FAST_MS;
  /** Whether to make no request while the page is hidden. */
  pausesWhileHidden = false;

  #load;
  #listener;
  #signal;
  #requestCount = 0;
  #timer = 0;

  /**
   * @param {() => Promise<Reply>} load
   * @param {{received(reply: Reply): void, failed(error: RequestError): void}} listener
   * @param {AbortSignal} signal The only thing that stops it.
   */
  constructor(load, listener, signal) {
    this.#load = load;
    this.#listener = listener;
    this.#signal = signal;
    const wake = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.refresh();
  }

  /** Requests now. A reply that is still on its way is dropped, as it may be out of date. */
  async refresh() {
    if (this.#signal.aborted) return;
    clearTimeout(this.#timer);
    const requestNumber = ++this.#requestCount;
    const outcome = await this.#load().catch((error) => {
      if (error instanceof RequestError) return error;
      throw error;
    });
    if (this.#signal.aborted || requestNumber !== this.#requestCount) return;
    const throttled = outcome instanceof RequestError && outcome.code === "rate-limited";
    this.#timer = setTimeout(() => this.#repeat(), throttled ? SLOW_MS : this.intervalMs);
    if (outcome instanceof RequestError) this.#listener.failed(outcome);
    else this.#listener.received(outcome);
  }

  #repeat() {
    if (!(this.pausesWhileHidden && document.hidden)) this.refresh();
  }
}
