/** Works out how each cell of a board looks, and what a screen reader calls it. */

/** @import { Result } from "../../play/game.js" */
/** @import { BoardView } from "./board.js" */

import { formatList } from "../../wording/formats.js";
import { t } from "../../wording/messages.js";
import { regionOf } from "./regions.js";

/** Ultimate's small boards, row by row, as the catalogue's keys name them. */
export const REGION_NAMES = /** @type {const} */ ([
  "topLeft",
  "topCentre",
  "topRight",
  "middleLeft",
  "middleCentre",
  "middleRight",
  "bottomLeft",
  "bottomCentre",
  "bottomRight",
]);

/**
 * A cell's row and column, counted from one, as the values of a message.
 * @param {number} cell
 * @param {number} columns
 */
export function placeOf(cell, columns) {
  return { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
}

/**
 * What a screen reader calls a cell.
 * @param {number} cell
 * @param {number} columns
 * @param {string[]} remarks
 */
export function cellLabel(cell, columns, remarks) {
  const states = formatList(remarks, { style: "narrow" });
  return t("cell.label", { ...placeOf(cell, columns), states });
}

/**
 * How a small board ended, in words.
 * @param {number} region
 * @param {Result} result
 */
export function endedRegionText(region, result) {
  const name = REGION_NAMES[region];
  return result === "draw"
    ? t(`cell.smallBoardDrawn.${name}`)
    : t(`cell.smallBoardWon.${name}`, { mark: result });
}

/**
 * The small boards that hold a legal cell.
 * @param {BoardView} view
 */
export function regionsInPlay({ legal }) {
  return new Set(legal?.map(regionOf));
}

/**
 * Each cell's mark and states, and the remarks for its label.
 * @param {BoardView} view
 */
export function cellsOf(view) {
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
      mark ?? t("cell.states.empty"),
      states.pending && t("cell.states.sending"),
      states.winning &&
        (result && result !== mark ? t("cell.states.losing") : t("cell.states.winning")),
      states.fading && t("cell.states.fading"),
      states.suggested && t("cell.states.suggested"),
      ending && endedRegionText(region, ending),
      regions && inPlay.has(region) && t(`cell.smallBoardInPlay.${REGION_NAMES[region]}`),
    ].filter((remark) => typeof remark === "string");
    return { mark, states, remarks, playable: playable.has(cell) };
  });
}
