/** A board small enough for a list. It is decoration: the words beside it carry the meaning. */

/** @import { Mark } from "../../play/game.js" */

import { svg } from "../dom.js";

/** Each is drawn from the middle of its cell, in cells. */
const SHAPES = {
  tile: "m-.3-.3h.6v.6h-.6z",
  X: "m-.22-.22 .44.44m0-.44-.44.44",
  O: "m0-.25a.25.25 0 0 0 0 .5a.25.25 0 0 0 0-.5",
  stone: "h0",
  engravedX: "m-.17-.17 .34.34m0-.34-.34.34",
  engravedO: "m0-.2a.2.2 0 0 0 0 .4a.2.2 0 0 0 0-.4",
};
/** Past this many cells a side, the lines are finer, and the marks are stones except in ultimate. */
const MOST_WITH_CELLS = 5;
const REGION_GAP = 0.5;

/**
 * A square picture of a board of any shape, in a few elements however many cells it has.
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
  const fine = Math.max(width, height) > MOST_WITH_CELLS;
  const stones = fine && !gap;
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
    return svg(
      "g",
      { "data-mark": mark },
      layer(lined, "tile", { class: "lined" }),
      stones ? layer(own, "stone", { class: "stones" }) : layer(firm, mark, {}),
      stones
        ? layer(own, `engraved${mark}`, { class: "engraved" })
        : layer(faint, mark, { class: "faint" }),
    );
  }

  const corners = [0, 1, 2].map((index) => index * (3 + gap));
  const grids = gap
    ? corners.flatMap((y) => corners.map((x) => grid({ x, y, width: 3, height: 3 }, false)))
    : [grid({ x: 0, y: 0, width, height }, stones)];
  const classes = `miniature${fine ? " fine" : ""}${stones ? " go" : ""}`;

  return svg(
    "svg",
    { class: classes, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    ...grids.flat(),
    marks("X"),
    marks("O"),
  );
}

/**
 * An empty board: its ground and its lines.
 * @param {{x: number, y: number, width: number, height: number}} area In cells.
 * @param {boolean} stones Whether the lines go through the cells, rather than between them.
 */
function grid(area, stones) {
  const { x, y, width, height } = area;
  const [first, margin] = stones ? [0.5, 0.5] : [1, 0.15];
  let d = "";
  for (let at = first; at < width; at++) d += `M${x + at} ${y + margin}v${height - 2 * margin}`;
  for (let at = first; at < height; at++) d += `M${x + margin} ${y + at}h${width - 2 * margin}`;
  return [svg("rect", { ...area, class: "ground", rx: 0.25 }), svg("path", { class: "lines", d })];
}
