/**
 * The coach's chart: a bar for each move, up while X leads and down while O does. Screen readers
 * skip it, since stepping through the moves says the same in words.
 */

/** @import { Review } from "../../net/wire.d.ts" */

import { html } from "../../ui/dom.js";

/** The bars. A click on one goes to its move. */
export class EvaluationChart {
  #bars;

  /**
   * @param {Review} review
   * @param {(ply: number) => void} onChoose
   */
  constructor({ moves }, onChoose) {
    this.#bars = moves.map(({ value: { edge }, better }, index) => {
      const bar = html("span", { "data-mark": edge > 0 ? "X" : edge < 0 ? "O" : "" });
      bar.style.setProperty("--lead", `${Math.abs(edge)}`);
      bar.classList.toggle("mistake", better !== null);
      bar.addEventListener("click", () => onChoose(index + 1));
      return bar;
    });
    this.element = html("div", { class: "tide", "aria-hidden": "true" }, ...this.#bars);
    this.element.hidden = moves.length === 0;
  }

  /**
   * Marks the bar of the move on the board.
   * @param {number} ply
   */
  highlight(ply) {
    for (const [index, bar] of this.#bars.entries()) {
      bar.classList.toggle("current", index + 1 === ply);
    }
  }
}
