/** Switching between screens at one address, as a tournament moves on. */

/**
 * Shows one named screen at a time, and passes each reply of a poll to it.
 * @template Reply
 */
export class ScreenSwitcher {
  /** @type {string | null} */
  current = null;
  #controller = new AbortController();
  /** @type {(reply: Reply) => void} */
  #draw = () => {};

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#controller.abort());
  }

  /**
   * Switches to a screen, unless it is the one showing.
   * @param {string} name
   * @param {(signal: AbortSignal) => void | ((reply: Reply) => void)} open It may return what
   *   redraws it. Its signal aborts when the next screen comes.
   */
  show(name, open) {
    if (name === this.current) return;
    this.current = name;
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#draw = open(this.#controller.signal) ?? (() => {});
  }

  /**
   * Redraws the screen that is showing.
   * @param {Reply} reply
   */
  draw(reply) {
    this.#draw(reply);
  }
}
