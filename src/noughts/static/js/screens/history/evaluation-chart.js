/**
 * A bar for each move's value: up while X leads, and down while O does. It is a shortcut for the
 * eye and the pointer; stepping through the moves says all of it in words.
 */

/** @import { Review } from "../../net/history.js" */

import { html } from "../../ui/dom.js";

export class TideChart {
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

  /** @param {number} ply */
  point(ply) {
    for (const [index, bar] of this.#bars.entries()) {
      bar.classList.toggle("current", index + 1 === ply);
    }
  }
}
