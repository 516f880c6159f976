/** The board, of any size. It is told what to draw and what is playable, and knows no rules. */

/** @import { Extras } from "../../net/wire.d.ts" */
/** @import { Mark, Result } from "../../play/game.js" */

import { t } from "../../wording/messages.js";
import { html, svg } from "../dom.js";
import { markShape } from "../icons.js";
import { cellLabel, cellsOf, regionsInPlay } from "./cells.js";
import { Regions } from "./regions.js";

/** How far the win line runs past the middle of its end cells, in cells. */
const OVERSHOOT = 0.34;
/** With more cells a side than this, a phone's are too small for a thumb. */
const MAX_SIDE_FOR_FINGERS = 5;
const THUMB_PX = 44;
/** A side of this many lines or more has star points, on the fourth line from each end. */
const MIN_SIDE_FOR_STARS = 11;

/**
 * @typedef {object} BoardView
 * @property {(Mark | null)[]} board
 * @property {Mark} turn
 * @property {number | null} pending
 * @property {number[]} playable
 * @property {number | null} lastMove
 * @property {number[] | null} line
 * @property {Result | null} [result] Tells a line that loses from one that wins.
 * @property {Extras | null} [extras]
 * @property {number[] | null} [legal] Whoever is to move. It lights the small boards in play.
 * @property {number | null} [hint] A cell to point at.
 */

/** A grid of buttons, with keyboard navigation and the winning line. */
export class Board {
  #rows;
  #columns;
  #cells;
  #overlay;
  #stones;
  #regions = new Regions();
  /** @type {string[]} What each cell shows, so that a move redraws only those that it changes. */
  #drawn = [];
  #touched = false;
  /** The one cell that Tab stops at. The arrow keys move it. */
  #cursor;

  /**
   * @param {{rows: number, columns: number, settings: {variant: string}}} size
   * @param {(cell: number, sure: boolean) => void} onPlay Not sure if a finger pressed a cell
   *   too small for it, and may have meant the next.
   */
  constructor({ rows, columns, settings }, onPlay) {
    const dense = Math.max(rows, columns) > MAX_SIDE_FOR_FINGERS;
    this.#stones = dense && settings.variant !== "ultimate";
    this.#rows = rows;
    this.#columns = columns;
    this.#cells = Array.from({ length: rows * columns }, (_, index) => {
      const cell = html("button", { type: "button", class: "cell", tabindex: -1 });
      cell.addEventListener("click", (event) => {
        // A click from the keyboard has no `detail`.
        const byFinger = this.#touched && event.detail > 0;
        onPlay(index, !byFinger || cell.offsetWidth >= THUMB_PX);
      });
      cell.addEventListener("focus", () => this.#moveCursor(index));
      return cell;
    });
    this.#cursor = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
    this.#moveCursor(this.#cursor);

    const grid = html("div", { class: "grid", role: "grid", "aria-label": t("cell.boardLabel") });
    for (let start = 0; start < this.#cells.length; start += columns) {
      const cells = this.#cells.slice(start, start + columns);
      const slots = cells.map((cell) => html("div", { role: "gridcell" }, cell));
      if (this.#stones && hasStars(start / columns, rows)) {
        slots.forEach((slot, column) => {
          slot.classList.toggle("star", hasStars(column, columns));
        });
      }
      grid.append(html("div", { role: "row" }, ...slots));
    }
    grid.addEventListener("keydown", (event) => this.#onArrowKey(event));
    // Not every browser says in the click itself what made it.
    grid.addEventListener("pointerdown", ({ pointerType }) => {
      this.#touched = pointerType !== "mouse";
    });

    const viewBox = `0 0 ${columns} ${rows}`;
    this.#overlay = svg("svg", { class: "strike", viewBox, "aria-hidden": "true" });
    this.element = html("div", { class: "board glass" }, grid, this.#overlay);
    this.element.classList.toggle("dense", dense);
    this.element.classList.toggle("stones", this.#stones);
    this.element.style.setProperty("--rows", `${rows}`);
    this.element.style.setProperty("--columns", `${columns}`);
  }

  /**
   * Redraws the cells that have changed.
   * @param {BoardView} view
   */
  draw(view) {
    this.element.dataset.turn = view.turn;
    cellsOf(view).forEach((look, index) => {
      const drawn = JSON.stringify(look);
      if (drawn === this.#drawn[index]) return;
      drawCell(this.#cells[index], look, cellLabel(index, this.#columns, look.remarks));
      this.#drawn[index] = drawn;
    });
    if (view.extras?.regions) {
      if (!this.#regions.element.parentNode) this.element.prepend(this.#regions.element);
      this.#regions.draw(view.extras.regions, regionsInPlay(view));
    }
    this.#drawWinLine(view.line);
  }

  /** Gives the keyboard's focus to the cell that Tab stops at. */
  focus() {
    this.#cells[this.#cursor].focus();
  }

  /**
   * Puts a crosshair on a cell, whose arms show past the finger that covers it.
   * @param {number | null} target
   */
  aimAt(target) {
    const row = (/** @type {number} */ cell) => Math.floor(cell / this.#columns);
    this.#cells.forEach((cell, index) => {
      const inRow = target !== null && row(index) === row(target);
      const inColumn = target !== null && (index - target) % this.#columns === 0;
      cell.parentElement?.classList.toggle("aimed-row", inRow);
      cell.parentElement?.classList.toggle("aimed-column", inColumn);
      cell.classList.toggle("aimed", index === target);
    });
  }

  /**
   * Draws the line through some cells, or removes it.
   * @param {number[] | null} line
   */
  #drawWinLine(line) {
    const path = line && this.#pathThrough(Math.min(...line), Math.max(...line));
    if (path === (this.#overlay.firstElementChild?.getAttribute("d") ?? null)) return;
    this.element.classList.toggle("won", path !== null);
    this.#overlay.replaceChildren(...(path ? [svg("path", { d: path, pathLength: 1 })] : []));
  }

  /**
   * The SVG path between two cells.
   * @param {number[]} ends
   */
  #pathThrough(...ends) {
    const [x1, x2] = ends.map((cell) => (cell % this.#columns) + 0.5);
    const [y1, y2] = ends.map((cell) => Math.floor(cell / this.#columns) + 0.5);
    const overshoot = this.#stones ? 0 : OVERSHOOT;
    const dx = Math.sign(x2 - x1) * overshoot;
    const dy = Math.sign(y2 - y1) * overshoot;
    return `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`;
  }

  /**
   * Makes a cell the one that Tab stops at.
   * @param {number} index
   */
  #moveCursor(index) {
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cells[index].tabIndex = 0;
    this.#cursor = index;
  }

  /**
   * Moves the focus with the arrow keys, Home and End.
   * @param {KeyboardEvent} event
   */
  #onArrowKey(event) {
    const row = Math.floor(this.#cursor / this.#columns);
    const column = this.#cursor % this.#columns;
    const target = {
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, this.#rows - 1), column],
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, this.#columns - 1)],
      Home: [row, 0],
      End: [row, this.#columns - 1],
    }[event.key];
    // With a modifier, the arrows are the browser's Back and Forward.
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#cells[target[0] * this.#columns + target[1]].focus();
  }
}

/**
 * Whether a row or column carries star points: the dots that help the eye on a board of stones.
 * @param {number} line
 * @param {number} count How many lines run the same way.
 */
function hasStars(line, count) {
  return count >= MIN_SIDE_FOR_STARS && [3, (count - 1) / 2, count - 4].includes(line);
}

/**
 * Draws one cell's mark, state and label.
 * @param {HTMLElement} cell
 * @param {ReturnType<typeof cellsOf>[number]} look
 * @param {string} label
 */
function drawCell(cell, { mark, states, playable }, label) {
  // A mark that stays is left alone, or it would draw itself again.
  if ((cell.dataset.mark || null) !== mark) {
    cell.dataset.mark = mark ?? "";
    cell.replaceChildren(...(mark ? [markShape(mark)] : []));
  }
  for (const [state, holds] of Object.entries(states)) cell.classList.toggle(state, holds);
  cell.setAttribute("aria-disabled", `${!playable}`);
  cell.setAttribute("aria-current", `${states.last}`);
  cell.setAttribute("aria-label", label);
}
