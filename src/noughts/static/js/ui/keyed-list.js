/** A list that is redrawn by a poll, and must not take focus from the controls in its rows. */

/**
 * A list that keeps each item's row from one redraw to the next.
 * @template Item
 */
export class KeyedList {
  /** @type {Map<unknown, {element: HTMLElement, draw(item: Item): void}>} */
  #rows = new Map();
  #keyOf;
  #newRow;

  /**
   * @param {HTMLElement} element
   * @param {(item: Item) => unknown} keyOf
   * @param {(item: Item) => {element: HTMLElement, draw(item: Item): void}} newRow
   */
  constructor(element, keyOf, newRow) {
    this.element = element;
    this.#keyOf = keyOf;
    this.#newRow = newRow;
  }

  /**
   * Redraws the list. An item keeps its row and new ones go last, whatever order they come in.
   * @param {Item[]} items
   */
  draw(items) {
    const wanted = new Map(items.map((item) => [this.#keyOf(item), item]));
    for (const [key, row] of this.#rows) {
      if (wanted.has(key)) continue;
      row.element.remove();
      this.#rows.delete(key);
    }
    for (const [key, item] of wanted) {
      const row = this.#rows.get(key) ?? this.#newRow(item);
      if (!this.#rows.has(key)) this.element.append(row.element);
      this.#rows.set(key, row);
      row.draw(item);
    }
    this.element.hidden = items.length === 0;
  }
}
