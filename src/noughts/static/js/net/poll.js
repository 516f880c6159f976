/** Asks the server the same thing again and again, through any outage. */

import { RequestError } from "./api.js";

export const BRISK_MS = 1000;
export const SLOW_MS = 4000;

/** @template Answer */
export class Poll {
  /** From one answer to the next question, so that a slow server is never asked faster. */
  intervalMs = BRISK_MS;

  #ask;
  #listener;
  #signal;
  #asked = 0;
  #timer = 0;

  /**
   * @param {() => Promise<Answer>} ask
   * @param {{answered(answer: Answer): void, failed(code: string): void}} listener
   * @param {AbortSignal} signal The only thing that stops it.
   */
  constructor(ask, listener, signal) {
    this.#ask = ask;
    this.#listener = listener;
    this.#signal = signal;
    const wake = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.refresh();
  }

  /** Asks now. An answer that is still on its way is dropped, as it may be older than the cause. */
  async refresh() {
    if (this.#signal.aborted) return;
    clearTimeout(this.#timer);
    const question = ++this.#asked;
    const outcome = await this.#ask().catch((error) => {
      if (error instanceof RequestError) return error;
      throw error;
    });
    if (this.#signal.aborted || question !== this.#asked) return;
    const throttled = outcome instanceof RequestError && outcome.code === "rate-limited";
    this.#timer = setTimeout(() => this.refresh(), throttled ? SLOW_MS : this.intervalMs);
    if (outcome instanceof RequestError) this.#listener.failed(outcome.code);
    else this.#listener.answered(outcome);
  }
}
