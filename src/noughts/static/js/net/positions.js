/** The route that applies a variant's rules to some moves, so the page needs no copy of them. */

/** @import { PositionView } from "./wire.d.ts" */
/** @import { BoardChoice } from "./protocol.js" */

import { request } from "./api.js";

/**
 * The query that names a board, in a route or in a page's address.
 * @param {BoardChoice} board
 */
export function boardQuery({ variant, rows, columns, line }) {
  const size = variant === "custom" ? `&rows=${rows}&columns=${columns}&line=${line}` : "";
  return `variant=${variant}${size}`;
}

/**
 * The position after these moves.
 * @param {BoardChoice} board
 * @param {number[]} moves
 * @returns {Promise<PositionView>}
 */
export function fetchPosition(board, moves) {
  return request(`api/position?${boardQuery(board)}&moves=${moves.join(",")}`);
}
