/** A board small enough for a list. It is decoration: the words beside it carry the meaning. */

/** @import { Mark } from "../../play/game.js" */

import { svg } from "../dom.js";

/** Each is drawn from the middle of its cell, in cells. */
const SHAPES = {
  tile: "m-.3-.3h.6v.6h-.6z",
  X: "m-.22-.22 .44.44m0-.44-.44.44",
  O: "m0-.25a.25.25 0 0 0 0 .5a.25.25 0 0 0 0-.5",
  dot: "h0",
};
/** Past this many cells a side, a mark's shape is too small to see, and it becomes a dot. */
const MOST_WITH_SHAPES = 7;
const REGION_GAP = 0.5;

/**
 * A square picture of a board of any shape, in a handful of elements however many cells it has.
 * @param {object} position
 * @param {(Mark | null)[]} position.board
 * @param {number} position.columns
 * @param {number[] | null} [position.line]
 * @param {number[]} [position.fading]
 * @param {{variant?: string}} [position.settings]
 */
export function thumbnail({ board, columns, line, fading, settings }) {
  const gap = settings?.variant === "ultimate" ? REGION_GAP : 0;
  const middle = (/** @type {number} */ index) => index + 0.5 + gap * Math.floor(index / 3);
  const [width, height] = [columns, board.length / columns].map((count) => middle(count - 1) + 0.5);
  const dotted = Math.max(width, height) > MOST_WITH_SHAPES;
  const cells = [...board.keys()];

  /**
   * One path that draws a shape in each of some cells.
   * @param {number[]} where
   * @param {keyof typeof SHAPES} shape
   * @param {Record<string, string>} attributes
   */
  function layer(where, shape, attributes) {
    const at = (/** @type {number} */ cell) =>
      `M${middle(cell % columns)} ${middle(Math.floor(cell / columns))}${SHAPES[shape]}`;
    return svg("path", { ...attributes, d: where.map(at).join("") });
  }

  /**
   * One side's marks.
   * @param {Mark} mark
   */
  function marks(mark) {
    const own = cells.filter((cell) => board[cell] === mark);
    const faint = own.filter((cell) => fading?.includes(cell));
    const firm = own.filter((cell) => !faint.includes(cell));
    const lined = own.filter((cell) => line?.includes(cell) && !gap);
    const shape = dotted ? "dot" : mark;
    return svg(
      "g",
      { "data-mark": mark, class: dotted ? "dots" : "strokes" },
      layer(lined, "tile", { class: "tiles lined" }),
      layer(firm, shape, {}),
      layer(faint, shape, { class: "faint" }),
    );
  }

  return svg(
    "svg",
    { class: "miniature", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    layer(cells, "tile", { class: "tiles" }),
    marks("X"),
    marks("O"),
  );
}
