/** One address that shows one screen after another, as its tournament moves on. */

/** @template Answer */
export class Scenes {
  /** @type {string | null} */
  current = null;
  #life = new AbortController();
  /** @type {(answer: Answer) => void} */
  #draw = () => {};

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#life.abort());
  }

  /**
   * Does nothing if that scene is the one showing.
   * @param {string} name
   * @param {(signal: AbortSignal) => void | ((answer: Answer) => void)} open It may return what
   *   redraws it. Its signal aborts when the next scene comes.
   */
  show(name, open) {
    if (name === this.current) return;
    this.current = name;
    this.#life.abort();
    this.#life = new AbortController();
    this.#draw = open(this.#life.signal) ?? (() => {});
  }

  /** @param {Answer} answer */
  draw(answer) {
    this.#draw(answer);
  }
}
