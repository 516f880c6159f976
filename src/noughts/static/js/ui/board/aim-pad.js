/**
 * The aim pad. Where cells are smaller than a finger, a tap only selects one, and the pad plays it.
 */

/** @import { Board } from "./board.js" */

import { t } from "../../wording/messages.js";
import { button, setEnabled } from "../controls.js";
import { html } from "../dom.js";
import { icon } from "../icons.js";
import { announce } from "../messages.js";
import { placeOf } from "./cells.js";

const STEPS = /** @type {const} */ ([
  ["left", 0, -1],
  ["up", -1, 0],
  ["down", 1, 0],
  ["right", 0, 1],
]);

/**
 * The part of a game that the pad uses.
 * @typedef {object} Playable
 * @property {() => {playable: number[], rows: number, columns: number}} view
 * @property {(cell: number) => void} play
 */

/** Four arrows that move the selection, and the Place button. */
export class AimPad {
  #game;
  #board;
  /** @type {number | null} */
  #cell = null;
  #confirm = button("primary", () => this.#play(), t("cell.aimPad.placeMarkButton"));

  /**
   * @param {Playable} game
   * @param {Board} board
   */
  constructor(game, board) {
    this.#game = game;
    this.#board = board;
    const arrows = STEPS.map(([way, down, across]) => {
      const arrow = button("secondary", () => this.#step(down, across), icon(way));
      arrow.setAttribute("aria-label", t(`cell.aimPad.${way}`));
      return arrow;
    });
    this.element = html("div", { class: "aim-pad", hidden: "" }, ...arrows, this.#confirm);
  }

  /**
   * Selects a cell. Any cell may be aimed at, so that a tap beside the right one is a step away
   * from it. A second tap never plays: it may be a try for the next cell that fell short.
   * @param {number} cell
   */
  aimAt(cell) {
    const { playable, columns } = this.#game.view();
    if (playable.length === 0) return;
    this.#show(cell);
    setEnabled(this.#confirm, playable.includes(cell));
    announce(t("cell.aimPad.selected", placeOf(cell, columns)));
  }

  clear() {
    if (this.#cell !== null) this.#show(null);
  }

  /**
   * Marks a cell on the board and shows the pad, or hides both.
   * @param {number | null} cell
   */
  #show(cell) {
    this.#cell = cell;
    this.#board.aimAt(cell);
    this.element.hidden = cell === null;
  }

  /**
   * Moves the selection by one cell.
   * @param {number} down
   * @param {number} across
   */
  #step(down, across) {
    if (this.#cell === null) return;
    const { rows, columns } = this.#game.view();
    const row = Math.floor(this.#cell / columns) + down;
    const column = (this.#cell % columns) + across;
    const onBoard = row >= 0 && row < rows && column >= 0 && column < columns;
    if (onBoard) this.aimAt(row * columns + column);
  }

  #play() {
    if (this.#cell !== null) this.#game.play(this.#cell);
  }
}
