/** The scoreboard: the players, their score and their clocks, with the side to move lit up. */

/** @import { Identity } from "../net/wire.d.ts" */
/** @import { Mark, Ratings, Score } from "../play/game.js" */

import { game as words } from "../strings.js";
import { html, setText } from "./dom.js";
import { playerName } from "./player-name.js";

const REACTION_MS = 3000;

/**
 * @typedef {object} Side
 * @property {Mark} mark
 * @property {Identity | null} person
 * @property {string} role Shown for somebody who has no name.
 * @property {boolean} marked Whether the label must add which mark they play.
 * @property {Ratings[Mark] | null} rated
 */

/** Two players' scores, with the draws between them. */
export class Scoreboard {
  #players = [new PlayerScore(), new PlayerScore()];
  #draws = html("dd", { class: "count" });

  element = html(
    "dl",
    { class: "scoreboard glass" },
    this.#players[0].element,
    html("div", { class: "tally" }, html("dt", {}, words.draws), this.#draws),
    this.#players[1].element,
  );

  /**
   * Draws the names and the score.
   * @param {Side[]} sides The left one, then the right.
   * @param {Score} score
   * @param {Mark | null} toMove
   */
  draw(sides, score, toMove) {
    sides.forEach((side, index) => {
      this.#players[index].draw(side, score[side.mark], side.mark === toMove);
    });
    setText(this.#draws, `${score.draw}`);
  }

  /**
   * Draws the clocks, or hides them.
   * @param {Record<Mark, number> | null} seconds
   * @param {Mark | null} short Whose time is nearly up.
   */
  drawClocks(seconds, short) {
    for (const player of this.#players) {
      player.drawClock(seconds?.[player.mark] ?? null, player.mark === short);
    }
  }

  /**
   * Shows an emoji over a player for a moment.
   * @param {Mark} mark
   * @param {string} emoji
   */
  showReaction(mark, emoji) {
    this.#players.find((player) => player.mark === mark)?.showReaction(emoji);
  }
}

/** One player's part of the scoreboard. */
class PlayerScore {
  /** @type {Mark} */
  mark = "X";
  #label = html("dt");
  #count = html("dd", { class: "count" });
  #rating = html("dd", { class: "rated" });
  #timer = html("span", { role: "timer" });
  #clock = html("dd", { class: "clock" }, this.#timer);
  #drawnSide = "";

  element = html("div", { class: "tally" }, this.#label, this.#count, this.#clock, this.#rating);

  /**
   * Draws this player's name, wins and rating.
   * @param {Side} side
   * @param {number} wins
   * @param {boolean} toMove
   */
  draw({ mark, person, role, marked, rated }, wins, toMove) {
    this.mark = mark;
    this.element.dataset.mark = mark;
    this.element.classList.toggle("to-move", toMove);
    setText(this.#count, `${wins}`);

    // Left alone while it is the same, so that a screen reader does not lose its place.
    const side = JSON.stringify([mark, person?.name, person?.account, rated]);
    if (side === this.#drawnSide) return;
    this.#drawnSide = side;
    const suffix = marked ? html("span", { class: "suffix" }, words.markSuffix(mark)) : "";
    this.#label.replaceChildren(person?.name ? playerName(person, role) : role, suffix);
    this.#timer.setAttribute("aria-label", words.timeLeft(mark));
    this.#rating.hidden = !rated;
    this.#rating.replaceChildren(
      ...(rated ? [`${rated.rating} `, html("strong", {}, words.change(rated.change))] : []),
    );
  }

  /**
   * Draws this player's clock, or hides it.
   * @param {number | null} seconds
   * @param {boolean} short
   */
  drawClock(seconds, short) {
    this.#clock.hidden = seconds === null;
    this.#clock.classList.toggle("short", short);
    setText(this.#timer, seconds === null ? "" : words.clock(seconds));
  }

  /**
   * Shows an emoji in a bubble for a moment.
   * @param {string} emoji
   */
  showReaction(emoji) {
    const bubble = html("dd", { class: "bubble", "aria-hidden": "true" }, emoji);
    this.element.querySelector(".bubble")?.remove();
    this.element.append(bubble);
    setTimeout(() => bubble.remove(), REACTION_MS);
  }
}
