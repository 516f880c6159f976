/** "Find the better move": the player's tries in the position before a mistake. */

/** @import { PositionView, Replay, Review } from "../../net/wire.d.ts" */
/** @import { BoardView } from "../../ui/board/board.js" */
/** @import { Comment } from "./comments.js" */

import { RequestError } from "../../net/api.js";
import { fetchPosition } from "../../net/positions.js";
import { placeOf } from "../../ui/board/cells.js";
import { t } from "../../wording/messages.js";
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
    const { columns } = this.#replay;
    const { cell, mark } = this.#move;
    if (this.#answer !== null) {
      const shown = this.#exact ? "coach.exercise.answer" : "coach.exercise.answerByEstimate";
      const found = this.#exact ? "coach.exercise.found" : "coach.exercise.foundByEstimate";
      const verdict = t(this.#tried === null ? shown : found, placeOf(this.#answer, columns));
      return { verdict, remark: t("coach.exercise.playOn") };
    }
    if (this.#tried === null) {
      const remark = t("coach.exercise.movePlayed", placeOf(cell, columns));
      return { verdict: t("coach.exercise.task", { mark }), remark };
    }
    const notBest = this.#exact ? "coach.exercise.notBest" : "coach.exercise.notBestByEstimate";
    const verdict = t(this.#tried === cell ? "coach.exercise.sameMove" : notBest);
    return { verdict, remark: t("coach.exercise.tryAnother") };
  }
}
