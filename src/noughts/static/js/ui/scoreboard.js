/** The scoreboard: the players, their score and their clocks, with the side to move lit up. */

/** @import { Identity } from "../net/wire.d.ts" */
/** @import { Mark, Ratings, Score } from "../play/game.js" */

import { formatChange, formatTimeLeft } from "../wording/formats.js";
import { t } from "../wording/messages.js";
import { html, setChildren, setText } from "./dom.js";
import { markShape } from "./icons.js";
import { playerName } from "./player-name.js";

const REACTION_MS = 3000;
/** A clock with this many seconds or more shows none of them. */
const LONG_SECONDS = 3600;
/** A slow game's clock is short of time for an hour, but pulses only for this long. */
const PULSE_SECONDS = 5;

/**
 * @typedef {object} Side
 * @property {Mark} mark
 * @property {Identity | null} person
 * @property {string} role Shown for somebody who has no name.
 * @property {boolean} marked Whether a screen reader must be told which mark they play.
 * @property {Ratings[Mark] | null} rated
 */

/** Two players' scores, with the draws between them. */
export class Scoreboard {
  #players = [new PlayerScore(), new PlayerScore()];
  #draws = html("dd", { class: "count" });

  element = html(
    "dl",
    { class: "scoreboard" },
    this.#players[0].element,
    html("div", { class: "tally draws" }, html("dt", {}, t("game.drawnRoundsLabel")), this.#draws),
    this.#players[1].element,
  );

  /**
   * Draws the names and the score.
   * @param {Side[]} sides In reading order.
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
  #shape = html("dd", { class: "shape", "aria-hidden": "true" });
  #count = html("dd", { class: "count" });
  #rating = html("dd", { class: "rated" });
  #timer = html("span", { role: "timer" });
  #clock = html("dd", { class: "clock" }, this.#timer);
  #drawnSide = "";

  element = html(
    "div",
    { class: "tally player" },
    this.#label,
    this.#shape,
    this.#count,
    this.#clock,
    this.#rating,
  );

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
    const side = JSON.stringify([mark, person?.name, person?.account, person?.bot, rated]);
    if (side === this.#drawnSide) return;
    this.#drawnSide = side;
    const suffix = marked
      ? html("span", { class: "visually-hidden", translate: "no" }, ` (${mark})`)
      : "";
    this.#label.replaceChildren(
      person?.name || person?.bot ? playerName(person, role) : role,
      suffix,
    );
    setChildren(this.#shape, markShape(mark));
    this.#timer.setAttribute("aria-label", t("clock.label", { mark }));
    this.#rating.hidden = !rated;
    this.#rating.replaceChildren(
      ...(rated ? [`${rated.rating} `, html("strong", {}, formatChange(rated.change))] : []),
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
    this.#clock.classList.toggle("pulsing", short && (seconds ?? 0) <= PULSE_SECONDS);
    setChildren(this.#timer, ...(seconds === null ? [] : clockFace(Math.ceil(seconds))));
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

/**
 * What a clock holds. A screen reader would spell out "2d 5h", so it is given whole words.
 * @param {number} seconds
 */
function clockFace(seconds) {
  if (seconds < LONG_SECONDS) {
    const digits = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    return [html("span", { dir: "ltr" }, digits)];
  }
  return [
    html("span", { "aria-hidden": "true" }, formatTimeLeft(seconds, "narrow")),
    html("span", { class: "visually-hidden" }, formatTimeLeft(seconds, "long")),
  ];
}
