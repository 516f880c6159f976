/** Works out how each cell of a board looks, and what a screen reader calls it. */

/** @import { Picture } from "./board.js" */

import { board as words } from "../../strings.js";
import { regionOf } from "./regions.js";

/**
 * @param {number} cell
 * @param {number} columns
 */
export function placeOf(cell, columns) {
  return words.place(Math.floor(cell / columns) + 1, (cell % columns) + 1);
}

/**
 * The small boards that hold a legal cell.
 * @param {Picture} picture
 */
export function regionsInPlay({ legal }) {
  return new Set(legal?.map(regionOf));
}

/**
 * @param {Picture} picture
 * @param {number} columns
 */
export function cellsOf(picture, columns) {
  const { board, turn, pending, lastMove, line, hint, extras, result } = picture;
  const playable = new Set(picture.playable);
  const inPlay = regionsInPlay(picture);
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
    const label = words.cell(placeOf(cell, columns), remarks.filter(Boolean).join(", "));
    return { mark, states, label, playable: playable.has(cell) };
  });
}
