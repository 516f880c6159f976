/** The coach's panel in a replay: the moves to look at, a comment, and what the player can do. */

/** @import { Replay, Review } from "../../net/wire.d.ts" */
/** @import { Comment } from "./comments.js" */
/** @import { Exercise } from "./exercise.js" */

import { isLocked } from "../../net/access.js";
import { RequestError } from "../../net/api.js";
import { waitForReview } from "../../net/history.js";
import { button } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { announce } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";
import { commentAt, followsMistake, keyMoves } from "./comments.js";
import { EvaluationChart } from "./evaluation-chart.js";
import { isOver } from "./positions.js";

/**
 * What the panel asks of its page.
 * @typedef {object} CoachCallbacks
 * @property {(ply: number) => void} goTo
 * @property {(review: Review) => void} startExercise At the mistake on the board.
 * @property {() => void} showAnswer
 * @property {() => void} redraw The review has come, or there is news of it.
 */

/** The panel. It fetches the round's review by itself, and the replay works without it. */
export class Coach {
  /** @type {Review | null} */
  review = null;
  #replay;
  #callbacks;
  #signal;
  /** What to say until there is a review. */
  #waiting = { text: t("coach.thinking"), failed: false };
  /** @type {EvaluationChart | null} */
  #chart = null;
  /** @type {Map<number, HTMLElement>} By the index of their move. */
  #keyMoves = new Map();
  #header = html("div", { class: "key-moves" }, html("h2", { id: "coach" }, t("coach.title")));
  #verdict = html("strong", { class: "verdict" });
  #remark = html("span", { class: "remark" });
  #buttons;

  /**
   * @param {Replay} replay
   * @param {HTMLElement} retry The button that plays on from the position on the board.
   * @param {CoachCallbacks} callbacks
   * @param {AbortSignal} signal
   */
  constructor(replay, retry, callbacks, signal) {
    this.#replay = replay;
    this.#callbacks = callbacks;
    this.#signal = signal;
    const find = () => this.review && callbacks.startExercise(this.review);
    this.#buttons = {
      askAgain: button("secondary", () => this.#askAgain(), t("coach.buttons.askAgain")),
      worst: button("primary", () => callbacks.goTo(this.#worstMove() + 1)),
      find: button("primary", find, t("coach.buttons.findBetter")),
      answer: button("secondary", callbacks.showAnswer, t("coach.buttons.showAnswer")),
      retry,
    };
    this.element = html(
      "section",
      { class: "coach glass", "aria-labelledby": "coach" },
      this.#header,
      html("p", { class: "comment" }, this.#verdict, " ", this.#remark),
      html("div", { class: "row" }, ...Object.values(this.#buttons)),
    );
    this.#load();
  }

  /** The comment that was last drawn. It is empty until there is a review. */
  get words() {
    return this.review ? `${this.#verdict.textContent} ${this.#remark.textContent}`.trim() : "";
  }

  /**
   * Shows the comment and the buttons for the position after `ply` moves.
   * @param {number} ply
   * @param {Exercise | null} exercise
   */
  draw(ply, exercise) {
    const { verdict, remark } = exercise?.comment() ?? this.#commentAt(ply);
    setText(this.#verdict, verdict);
    setText(this.#remark, remark);
    const subject = exercise?.index ?? ply - 1;
    for (const [index, element] of this.#keyMoves) {
      element.setAttribute("aria-current", `${index === subject}`);
    }
    this.#chart?.highlight(subject + 1);
    this.#drawButtons(ply, exercise);
  }

  /**
   * The review's comment on a position, or else why there is none yet.
   * @param {number} ply
   * @returns {Comment}
   */
  #commentAt(ply) {
    if (this.review) return commentAt(this.#replay, this.review, ply);
    return { verdict: "", remark: this.#waiting.text };
  }

  /**
   * Shows the buttons that apply, with one primary at most.
   * @param {number} ply
   * @param {Exercise | null} exercise
   */
  #drawButtons(ply, exercise) {
    const { askAgain, worst, find, answer, retry } = this.#buttons;
    const atMistake = !exercise && this.review !== null && followsMistake(this.review, ply);
    askAgain.hidden = !this.#waiting.failed;
    worst.hidden = ply < this.#replay.moves.length || atMistake || this.#keyMoves.size === 0;
    find.hidden = !atMistake;
    answer.hidden = !exercise?.isOpen;
    retry.hidden = isLocked() || (isOver(this.#replay, ply) && !atMistake);
    // While an exercise is open, the primary button is the aim pad's.
    const retryLeads = worst.hidden && find.hidden && answer.hidden;
    retry.classList.toggle("primary", retryLeads);
    retry.classList.toggle("secondary", !retryLeads);
  }

  #askAgain() {
    this.#say(t("coach.thinking"));
    this.#load();
  }

  async #load() {
    try {
      const onDelay = () => this.#say(t("coach.stillThinking"));
      const review = await waitForReview(this.#replay.id, onDelay, this.#signal);
      if (review) this.#show(review);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (!this.#signal.aborted) this.#say(error.message, true);
    }
  }

  /**
   * Says why there is no review yet.
   * @param {string} text
   * @param {boolean} [failed] Whether the panel has stopped asking.
   */
  #say(text, failed = false) {
    if (text !== this.#waiting.text) announce(text);
    this.#waiting = { text, failed };
    this.#callbacks.redraw();
  }

  /**
   * Fills the panel once the review has come.
   * @param {Review} review
   */
  #show(review) {
    const { goTo, redraw } = this.#callbacks;
    this.review = review;
    for (const index of keyMoves(review)) {
      const jump = button("quiet", () => goTo(index + 1), `${index + 1}`);
      jump.setAttribute("aria-label", t("coach.keyMoveLabel", { number: index + 1 }));
      this.#keyMoves.set(index, jump);
    }
    if (this.#keyMoves.size > 0) {
      this.#header.append(
        html("p", { class: "hint" }, t("coach.keyMoves")),
        ...this.#keyMoves.values(),
      );
      const number = this.#worstMove() + 1;
      const losing = review.exact ? "coach.buttons.losingMove" : "coach.buttons.likelyLosingMove";
      const label = review.losingMove === null ? "coach.buttons.seeMove" : losing;
      this.#buttons.worst.append(t(label, { number }));
    }
    this.#chart = new EvaluationChart(review, goTo);
    this.element.append(this.#chart.element);
    redraw();
    announce(this.words);
  }

  /** The index of the move to look at first. */
  #worstMove() {
    return this.review?.losingMove ?? [...this.#keyMoves.keys()][0];
  }
}
