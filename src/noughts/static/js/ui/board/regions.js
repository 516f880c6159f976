/** The nine small boards of ultimate, drawn around and over the cells of a 9 by 9 grid. */

/** @import { Result } from "../../play/game.js" */

import { html } from "../dom.js";
import { markShape } from "../icons.js";

/**
 * Which small board a cell is drawn in. Both count row by row.
 * @param {number} cell
 */
export function regionOf(cell) {
  return 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
}

/** The layer that shows which small boards are won, drawn or in play. */
export class Regions {
  #regions = Array.from({ length: 9 }, () => html("div"));

  element = html("div", { class: "regions" }, ...this.#regions);

  /**
   * Redraws the small boards.
   * @param {(Result | null)[]} results
   * @param {Set<number>} inPlay
   */
  draw(results, inPlay) {
    this.#regions.forEach((region, index) => {
      const result = results[index] ?? "";
      region.classList.toggle("in-play", inPlay.has(index));
      if (region.dataset.mark === result) return;
      region.dataset.mark = result;
      region.replaceChildren(...(result === "X" || result === "O" ? [markShape(result)] : []));
    });
  }
}
