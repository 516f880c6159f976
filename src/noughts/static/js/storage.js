/** Web storage that never throws. Where it is blocked or full, values last as long as the page. */

const PREFIX = "noughts:";

class Shelf {
  #open;
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();

  /** @param {() => Storage} open Deferred, because even naming a blocked storage throws. */
  constructor(open) {
    this.#open = open;
  }

  /**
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

/** Outlives a reload, and is private to this tab. */
export const tabShelf = new Shelf(() => sessionStorage);

/** Shared by every tab of this browser. */
export const deviceShelf = new Shelf(() => localStorage);
