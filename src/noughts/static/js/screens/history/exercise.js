/** "Find the better move": the player's tries in the position before a mistake. */

/** @import { PositionView, Replay, Review } from "../../net/wire.d.ts" */
/** @import { BoardView } from "../../ui/board/board.js" */
/** @import { Comment } from "./comments.js" */

import { RequestError } from "../../net/api.js";
import { fetchPosition } from "../../net/positions.js";
import { exerciseWords as words } from "../../strings/history.js";
import { cellName } from "../../ui/board/cells.js";
import { positionAt } from "./positions.js";

/** One mistake's exercise. It takes any number of tries, until one is right or the answer shown. */
export class Exercise {
  #position;
  #replay;
  #move;
  #exact;
  /** @type {number | null} */
  #tried = null;
  /** @type {PositionView | null} The position after the last try, once the server has sent it. */
  #after = null;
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
    this.#replay = replay;
    this.#move = review.moves[index];
    this.#exact = review.exact;
  }

  get isOpen() {
    return this.#answer === null;
  }

  /** The better move, if the player has found one by themselves. */
  get found() {
    return this.isOpen ? null : this.#tried;
  }

  /**
   * Judges a try at once, and resolves when its position has come. With no server, none does.
   * @param {number} cell A playable one.
   */
  async play(cell) {
    this.#tried = cell;
    this.#after = null;
    if (this.#move.alternatives?.includes(cell)) this.#answer = cell;
    const { settings, moves } = this.#replay;
    try {
      const after = await fetchPosition(settings, [...moves.slice(0, this.index), cell]);
      if (this.#tried === cell) this.#after = after;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
    }
  }

  showAnswer() {
    this.#tried = this.#after = null;
    this.#answer = this.#move.better;
  }

  /**
   * The position before the mistake, or after the last try. Any next try starts from before it.
   * @returns {BoardView}
   */
  view() {
    const before = this.#position;
    if (!this.isOpen) return { ...before, ...this.#after, hint: this.#answer };
    const { board, lastMove } = this.#after ?? before;
    return { ...before, board, lastMove, playable: before.legal };
  }

  /**
   * The question, or the reply to the last try.
   * @returns {Comment}
   */
  comment() {
    if (this.#answer !== null) {
      const reply = this.#tried === null ? words.answer : words.found;
      const verdict = reply(cellName(this.#answer, this.#replay.columns), this.#exact);
      return { verdict, remark: words.playOn };
    }
    if (this.#tried === null) {
      const played = cellName(this.#move.cell, this.#replay.columns);
      return { verdict: words.question(this.#move.mark), remark: words.played(played) };
    }
    const verdict = this.#tried === this.#move.cell ? words.same : words.notIt(this.#exact);
    return { verdict, remark: words.another };
  }
}
