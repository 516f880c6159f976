/** The coach's panel in a replay: how good the move on the board was, and why. */

/** @import { Evaluation, Replay, Review } from "../../net/wire.d.ts" */

import { RequestError } from "../../net/api.js";
import { fetchReview } from "../../net/history.js";
import { other } from "../../play/game.js";
import { coachWords as words } from "../../strings/history.js";
import { common, refusal } from "../../strings.js";
import { cellName } from "../../ui/board/cells.js";
import { button } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { EvaluationChart } from "./evaluation-chart.js";

/** After these the last position is still open, and has a value like any other. */
const ENDED_EARLY = ["resigned", "timeout", "left", "agreed"];

/** The panel. It fetches the round's review by itself. */
export class Coach {
  #replay;
  #callbacks;
  /** @type {{review: Review, chart: EvaluationChart} | null} The replay works without it. */
  #ready = null;
  #title = html("h2", { id: "coach" }, words.title);
  #verdict = html("p", { class: "verdict" });
  #remark = html("p", { class: "remark" });

  /**
   * @param {Replay} replay
   * @param {{goTo(ply: number): void, onReady(): void}} callbacks
   */
  constructor(replay, callbacks) {
    this.#replay = replay;
    this.#callbacks = callbacks;
    this.element = html(
      "section",
      { class: "coach glass", "aria-labelledby": "coach" },
      this.#title,
    );
    this.#load();
  }

  /**
   * The cell that the move before this position should have taken, if it was a mistake.
   * @param {number} ply
   */
  betterAt(ply) {
    return this.#ready?.review.moves[ply - 1]?.better ?? null;
  }

  /** The panel's text for the position that it last drew. */
  get words() {
    return `${this.#verdict.textContent} ${this.#remark.textContent}`.trim();
  }

  /**
   * Shows the review of the position after `ply` moves.
   * @param {number} ply
   */
  draw(ply) {
    if (!this.#ready) return;
    const { review, chart } = this.#ready;
    const evaluation = review.moves[ply - 1]?.value ?? review.start;
    const verdict = evaluationText(evaluation, ply, this.#replay);
    const isAgreed = this.#replay.reason === "agreed" && ply === this.#replay.moves.length;
    setText(this.#verdict, isAgreed ? `${words.agreed} ${verdict}` : verdict);
    setText(this.#remark, moveComment(review, ply, this.#replay));
    chart.highlight(ply);
  }

  async #load() {
    this.#fill("", html("p", { class: "remark", role: "status" }, words.thinking));
    try {
      this.#show(await fetchReview(this.#replay.id));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const retry = button("quiet", () => this.#load(), common.tryAgain);
      this.#fill(retry, html("p", { class: "remark", role: "status" }, refusal(error.code)));
    }
  }

  /**
   * Fills the panel once the review has come.
   * @param {Review} review
   */
  #show(review) {
    const chart = new EvaluationChart(review, this.#callbacks.goTo);
    this.#fill(this.#summary(review), chart.element, this.#verdict, this.#remark);
    this.#ready = { review, chart };
    this.#callbacks.onReady();
  }

  /**
   * A button to the losing move, or else the number of each side's mistakes.
   * @param {Review} review
   */
  #summary({ exact, moves, losingMove }) {
    if (losingMove === null) {
      const mistakes = { X: 0, O: 0 };
      for (const { mark, better } of moves) if (better !== null) mistakes[mark]++;
      return html("p", { class: "hint" }, words.mistakes(mistakes, exact));
    }
    const ply = losingMove + 1;
    const jump = () => this.#callbacks.goTo(ply);
    return button("quiet", jump, words.losingMove(ply, exact), icon("forward"));
  }

  /**
   * Replaces everything but the title.
   * @param {(Element | string)[]} content
   */
  #fill(...content) {
    while (this.#title.nextSibling) this.#title.nextSibling.remove();
    this.element.append(...content);
  }
}

/**
 * The sentence for who is winning in a position.
 * @param {Evaluation} evaluation
 * @param {number} ply
 * @param {Replay} replay
 */
function evaluationText({ winner, plies, edge }, ply, replay) {
  if (ply === replay.moves.length && !ENDED_EARLY.includes(replay.reason)) {
    return words.over(replay.winner);
  }
  if (winner === null) return words.estimate(edge);
  return winner === "draw" ? words.drawn : words.forced(winner, ply + (plies ?? 0));
}

/**
 * The comment on the move that led to a position.
 * @param {Review} review
 * @param {number} ply
 * @param {Replay} replay
 */
function moveComment({ exact, moves }, ply, { columns }) {
  if (ply === 0) return exact ? "" : words.estimateNote;
  const { mark, value, better, why } = moves[ply - 1];
  if (better === null) return value.winner ? words.sound(mark, value.winner) : words.estimateNote;
  const place = cellName(better, columns);
  return why
    ? `${words.why[why](mark, other(mark))} ${words.better(place)}`
    : words.slip(mark, place);
}
