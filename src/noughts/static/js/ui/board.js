/** A grid of any size. It is told what to draw and what is playable, and referees nothing. */

/** @import { Mark } from "../play/game.js" */

import { board as words } from "../strings.js";
import { html, svg } from "./dom.js";
import { markShape } from "./icons.js";

/** How far the win line runs past the middle of its end cells, in cells. */
const OVERSHOOT = 0.34;

/**
 * @typedef {object} Picture
 * @property {(Mark | null)[]} board
 * @property {Mark} turn
 * @property {number | null} pending
 * @property {number[]} playable
 * @property {number | null} lastMove
 * @property {number[] | null} line
 */

/**
 * @param {number} cell
 * @param {number} columns
 */
export function placeOf(cell, columns) {
  return words.place(Math.floor(cell / columns) + 1, (cell % columns) + 1);
}

export class Board {
  #rows;
  #columns;
  #cells;
  #overlay;
  /** The one cell that Tab stops at. The arrow keys move it. */
  #cursor;

  /**
   * @param {{rows: number, columns: number}} size
   * @param {(cell: number) => void} onPlay
   */
  constructor({ rows, columns }, onPlay) {
    this.#rows = rows;
    this.#columns = columns;
    this.#cells = Array.from({ length: rows * columns }, (_, index) => {
      const cell = html("button", { type: "button", class: "cell", tabindex: -1 });
      cell.addEventListener("click", () => onPlay(index));
      cell.addEventListener("focus", () => this.#moveCursor(index));
      return cell;
    });
    this.#cursor = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
    this.#moveCursor(this.#cursor);

    const grid = html("div", { class: "grid", role: "grid", "aria-label": words.label });
    for (let start = 0; start < this.#cells.length; start += columns) {
      const cells = this.#cells.slice(start, start + columns);
      const slots = cells.map((cell) => html("div", { role: "gridcell" }, cell));
      grid.append(html("div", { role: "row" }, ...slots));
    }
    grid.addEventListener("keydown", (event) => this.#steer(event));

    const viewBox = `0 0 ${columns} ${rows}`;
    this.#overlay = svg("svg", { class: "strike", viewBox, "aria-hidden": "true" });
    this.element = html("div", { class: "board glass" }, grid, this.#overlay);
    this.element.style.setProperty("--rows", `${rows}`);
    this.element.style.setProperty("--columns", `${columns}`);
  }

  /** @param {Picture} picture */
  draw({ board, turn, pending, playable, lastMove, line }) {
    this.element.dataset.turn = turn;
    this.#cells.forEach((cell, index) => {
      const isPending = index === pending;
      const isWinning = line?.includes(index) ?? false;
      const mark = isPending ? turn : board[index];
      // A mark that stays is left alone, or it would draw itself again.
      if ((cell.dataset.mark || null) !== mark) {
        cell.dataset.mark = mark ?? "";
        cell.replaceChildren(...(mark ? [markShape(mark)] : []));
      }
      cell.classList.toggle("pending", isPending);
      cell.classList.toggle("winning", isWinning);
      cell.classList.toggle("last", index === lastMove);
      cell.setAttribute("aria-disabled", `${!playable.includes(index)}`);
      const content = describe(mark, isPending, isWinning);
      cell.setAttribute("aria-label", words.cell(placeOf(index, this.#columns), content));
    });
    this.#strike(line);
  }

  focus() {
    this.#cells[this.#cursor].focus({ preventScroll: true });
  }

  /** @param {number[] | null} line */
  #strike(line) {
    const path = line && this.#pathThrough(Math.min(...line), Math.max(...line));
    if (path === (this.#overlay.firstElementChild?.getAttribute("d") ?? null)) return;
    this.element.classList.toggle("won", path !== null);
    this.#overlay.replaceChildren(...(path ? [svg("path", { d: path, pathLength: 1 })] : []));
  }

  /** @param {number[]} ends */
  #pathThrough(...ends) {
    const [x1, x2] = ends.map((cell) => (cell % this.#columns) + 0.5);
    const [y1, y2] = ends.map((cell) => Math.floor(cell / this.#columns) + 0.5);
    const dx = Math.sign(x2 - x1) * OVERSHOOT;
    const dy = Math.sign(y2 - y1) * OVERSHOOT;
    return `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`;
  }

  /** @param {number} index */
  #moveCursor(index) {
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cells[index].tabIndex = 0;
    this.#cursor = index;
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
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
 * @param {Mark | null} mark
 * @param {boolean} isPending
 * @param {boolean} isWinning
 */
function describe(mark, isPending, isWinning) {
  if (!mark) return words.empty;
  if (isPending) return words.pending(mark);
  return isWinning ? words.winning(mark) : mark;
}
