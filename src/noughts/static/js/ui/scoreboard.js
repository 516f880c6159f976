/** The series so far, with the side to move lit up. */

/** @import { Mark, Result, Score } from "../play/game.js" */

import { game as words } from "../strings.js";
import { html, setText } from "./dom.js";

export class Scoreboard {
  #tallies = [0, 1, 2].map(() => {
    const label = html("dt");
    const count = html("dd");
    return { label, count, element: html("div", { class: "tally" }, label, count) };
  });

  element = html("dl", { class: "scoreboard glass" }, ...this.#tallies.map((t) => t.element));

  /**
   * @param {{mark: Mark, label: string}[]} sides The left one, then the right.
   * @param {Score} score
   * @param {Mark | null} toMove
   */
  draw([left, right], score, toMove) {
    /** @type {{mark: Result, label: string}[]} */
    const columns = [left, { mark: "draw", label: words.draws }, right];
    columns.forEach(({ mark, label }, index) => {
      const tally = this.#tallies[index];
      tally.element.dataset.mark = mark;
      tally.element.classList.toggle("to-move", mark === toMove);
      setText(tally.label, label);
      setText(tally.count, `${score[mark]}`);
    });
  }
}
