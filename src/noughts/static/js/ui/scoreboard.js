/** Who is playing, the series so far and the clocks, with the side to move lit up. */

/** @import { Person } from "../net/protocol.js" */
/** @import { Mark, Ratings, Score } from "../play/game.js" */

import { game as words } from "../strings.js";
import { html, setText } from "./dom.js";
import { playerName } from "./player-name.js";

const SPEECH_MS = 3000;

/**
 * @typedef {object} Side
 * @property {Mark} mark
 * @property {Person | null} person
 * @property {string} role Shown for somebody who has no name.
 * @property {boolean} marked Whether the label must add which mark they play.
 * @property {Ratings[Mark] | null} rated
 */

export class Scoreboard {
  #tallies = [new Tally(), new Tally()];
  #draws = html("dd", { class: "count" });

  element = html(
    "dl",
    { class: "scoreboard glass" },
    this.#tallies[0].element,
    html("div", { class: "tally" }, html("dt", {}, words.draws), this.#draws),
    this.#tallies[1].element,
  );

  /**
   * @param {Side[]} sides The left one, then the right.
   * @param {Score} score
   * @param {Mark | null} toMove
   */
  draw(sides, score, toMove) {
    sides.forEach((side, index) => {
      this.#tallies[index].draw(side, score[side.mark], side.mark === toMove);
    });
    setText(this.#draws, `${score.draw}`);
  }

  /**
   * @param {Record<Mark, number> | null} seconds
   * @param {Mark | null} short Whose time is nearly up.
   */
  drawClocks(seconds, short) {
    for (const tally of this.#tallies) {
      tally.drawClock(seconds?.[tally.mark] ?? null, tally.mark === short);
    }
  }

  /**
   * @param {Mark} mark
   * @param {string} emoji
   */
  say(mark, emoji) {
    this.#tallies.find((tally) => tally.mark === mark)?.say(emoji);
  }
}

class Tally {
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
   * @param {number | null} seconds
   * @param {boolean} short
   */
  drawClock(seconds, short) {
    this.#clock.hidden = seconds === null;
    this.#clock.classList.toggle("short", short);
    setText(this.#timer, seconds === null ? "" : words.clock(seconds));
  }

  /** @param {string} emoji */
  say(emoji) {
    const bubble = html("dd", { class: "bubble", "aria-hidden": "true" }, emoji);
    this.element.querySelector(".bubble")?.remove();
    this.element.append(bubble);
    setTimeout(() => bubble.remove(), SPEECH_MS);
  }
}
