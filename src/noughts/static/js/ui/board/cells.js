/** Works out how each cell of a board looks, and what a screen reader calls it. */

/** @import { BoardView } from "./board.js" */

import { board as words } from "../../strings.js";
import { regionOf } from "./regions.js";

/**
 * A cell in words, as in "row 1, column 2".
 * @param {number} cell
 * @param {number} columns
 */
export function cellName(cell, columns) {
  return words.place(Math.floor(cell / columns) + 1, (cell % columns) + 1);
}

/**
 * The small boards that hold a legal cell.
 * @param {BoardView} view
 */
export function regionsInPlay({ legal }) {
  return new Set(legal?.map(regionOf));
}

/**
 * Each cell's mark, states and label.
 * @param {BoardView} view
 * @param {number} columns
 */
export function cellsOf(view, columns) {
  const { board, turn, pending, lastMove, line, hint, extras, result } = view;
  const playable = new Set(view.playable);
  const inPlay = regionsInPlay(view);
  const regions = extras?.regions;

  return board.map((content, cell) => {
    const mark = cell === pending ? turn : content;
    const region = regionOf(cell);
    const ending = regions?.[region];
    const states = {
      pending: cell === pending,
      last: cell === lastMove,
      // Among small boards the line joins boards, and says nothing of the cells that it names.
      winning: !regions && Boolean(line?.includes(cell)),
      fading: Boolean(extras?.fading?.includes(cell)),
      suggested: cell === hint,
      closed: Boolean(ending),
    };
    const remarks = [
      mark ?? words.empty,
      states.pending && words.pending,
      states.winning && (result && result !== mark ? words.losing : words.winning),
      states.fading && words.fading,
      states.suggested && words.suggested,
      ending && words.ended(region, ending),
      regions && inPlay.has(region) && words.inPlay(region),
    ];
    const label = words.cell(cellName(cell, columns), remarks.filter(Boolean).join(", "));
    return { mark, states, label, playable: playable.has(cell) };
  });
}
