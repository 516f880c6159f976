/** "Find the better move": the player's tries in the position before a mistake. */

/** @import { Replay, Review } from "../../net/wire.d.ts" */
/** @import { BoardView } from "../../ui/board/board.js" */
/** @import { Comment } from "./comments.js" */

import { exerciseWords as words } from "../../strings/history.js";
import { cellName } from "../../ui/board/cells.js";
import { positionAt } from "./positions.js";

/** One mistake's exercise. It takes any number of tries, until one is right or the answer shown. */
export class Exercise {
  #position;
  #columns;
  #move;
  #exact;
  /** @type {number | null} */
  #tried = null;
  /** @type {number | null} The better move, once it has been found or shown. */
  #answer = null;

  /**
   * @param {Replay} replay
   * @param {Review} review
   * @param {number} index The mistake's.
   */
  constructor(replay, review, index) {
    this.index = index;
    this.#position = positionAt(replay, index);
    this.#columns = replay.columns;
    this.#move = review.moves[index];
    this.#exact = review.exact;
  }

  get isOpen() {
    return this.#answer === null;
  }

  /**
   * Takes a try.
   * @param {number} cell A playable one.
   */
  play(cell) {
    this.#tried = cell;
    if (this.#move.alternatives?.includes(cell)) this.#answer = cell;
  }

  showAnswer() {
    this.#tried = null;
    this.#answer = this.#move.better;
  }

  /**
   * The position before the mistake, with the last try laid on it.
   * @returns {BoardView}
   */
  view() {
    const { board, lastMove, legal, turn } = this.#position;
    return {
      ...this.#position,
      board: board.map((mark, cell) => (cell === this.#tried ? turn : mark)),
      lastMove: this.#tried ?? lastMove,
      playable: this.isOpen ? legal : [],
      hint: this.#answer,
    };
  }

  /**
   * The question, or the reply to the last try.
   * @returns {Comment}
   */
  comment() {
    if (this.#answer !== null) {
      const reply = this.#tried === null ? words.answer : words.found;
      const verdict = reply(cellName(this.#answer, this.#columns), this.#exact);
      return { verdict, remark: words.playOn };
    }
    if (this.#tried === null) {
      const played = cellName(this.#move.cell, this.#columns);
      return { verdict: words.question(this.#move.mark), remark: words.played(played) };
    }
    const verdict = this.#tried === this.#move.cell ? words.same : words.notIt(this.#exact);
    return { verdict, remark: words.another };
  }
}
