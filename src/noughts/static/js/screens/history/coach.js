/** The coach's panel in a replay: what the move on the board was worth, and why. */

/** @import { Replay, Review, Worth } from "../../net/history.js" */

import { RequestError } from "../../net/api.js";
import { fetchReview } from "../../net/history.js";
import { other } from "../../play/game.js";
import { common, refusal, coachWords as words } from "../../strings.js";
import { placeOf } from "../../ui/board/board.js";
import { button } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { TideChart } from "./evaluation-chart.js";

/** After these the last position is still open, and has a value like any other. */
const ENDED_EARLY = ["resigned", "timeout", "left"];

export class Coach {
  #replay;
  #callbacks;
  /** @type {{review: Review, chart: TideChart} | null} The replay works without it. */
  #ready = null;
  #title = html("h2", { id: "coach", tabindex: -1 }, words.title);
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

  /** What the panel says of the position that it last drew. */
  get words() {
    return `${this.#verdict.textContent} ${this.#remark.textContent}`.trim();
  }

  /** @param {number} ply */
  draw(ply) {
    if (!this.#ready) return;
    const { review, chart } = this.#ready;
    const worth = review.moves[ply - 1]?.value ?? review.start;
    setText(this.#verdict, verdictOn(worth, ply, this.#replay));
    setText(this.#remark, remarkOn(review, ply, this.#replay));
    chart.point(ply);
  }

  async #load() {
    this.#fill("", html("p", { class: "remark", role: "status" }, words.thinking));
    try {
      this.#show(await fetchReview(this.#replay.id));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const retry = button("quiet", () => this.#retry(), common.tryAgain);
      this.#fill(retry, html("p", { class: "remark", role: "status" }, refusal(error.code)));
    }
  }

  #retry() {
    this.#load();
    this.#title.focus({ preventScroll: true }); // The button that had the focus is gone.
  }

  /** @param {Review} review */
  #show(review) {
    const chart = new TideChart(review, this.#callbacks.goTo);
    this.#fill(this.#summary(review), chart.element, this.#verdict, this.#remark);
    this.#ready = { review, chart };
    this.#callbacks.onReady();
  }

  /** @param {Review} review */
  #summary({ exact, moves, losingMove }) {
    if (losingMove === null) {
      const mistakes = moves.filter(({ better }) => better !== null).length;
      return html("p", { class: "hint" }, words.mistakes(mistakes, exact));
    }
    const ply = losingMove + 1;
    const jump = () => this.#callbacks.goTo(ply);
    return button("quiet", jump, words.losingMove(ply, exact), icon("forward"));
  }

  /**
   * The title stays where it is, since it may hold the focus.
   * @param {(Element | string)[]} content
   */
  #fill(...content) {
    while (this.#title.nextSibling) this.#title.nextSibling.remove();
    this.element.append(...content);
  }
}

/**
 * @param {Worth} worth
 * @param {number} ply
 * @param {Replay} replay
 */
function verdictOn({ winner, plies, edge }, ply, replay) {
  if (ply === replay.moves.length && !ENDED_EARLY.includes(replay.reason)) {
    return words.over(replay.winner);
  }
  if (winner === null) return words.estimate(edge);
  return winner === "draw" ? words.drawn : words.forced(winner, ply + (plies ?? 0));
}

/**
 * @param {Review} review
 * @param {number} ply
 * @param {Replay} replay
 */
function remarkOn({ exact, moves }, ply, { columns }) {
  if (ply === 0) return exact ? "" : words.estimateNote;
  const { mark, value, better, why } = moves[ply - 1];
  if (better === null) return value.winner ? words.sound(mark, value.winner) : words.estimateNote;
  const place = placeOf(better, columns);
  return why
    ? `${words.why[why](mark, other(mark))} ${words.better(place)}`
    : words.slip(mark, place);
}
