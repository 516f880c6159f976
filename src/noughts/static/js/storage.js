/** Web storage that never throws. Where it is blocked or full, values last as long as the page. */

const PREFIX = "noughts:";

/** JSON values in `sessionStorage` or `localStorage`. */
export class SafeStorage {
  #open;
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();

  /** @param {() => Storage} open Deferred, because even naming a blocked storage throws. */
  constructor(open) {
    this.#open = open;
  }

  /**
   * The value saved under a name.
   * @param {string} name
   * @returns {any} Null if absent. Anything may have been stored, so check the shape.
   */
  read(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name);
    try {
      return JSON.parse(this.#open().getItem(PREFIX + name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Saves a value under a name.
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    try {
      this.#open().setItem(PREFIX + name, JSON.stringify(value));
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, value);
    }
  }
}

/** Storage that is private to this tab, and outlives a reload. */
export const tabStorage = new SafeStorage(() => sessionStorage);

/** Storage that every tab of this browser shares. */
export const deviceStorage = new SafeStorage(() => localStorage);
