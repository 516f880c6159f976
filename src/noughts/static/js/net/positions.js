/** The route that applies a variant's rules to some moves, so the page needs no copy of them. */

/** @import { PositionView } from "./wire.d.ts" */
/** @import { BoardChoice } from "./protocol.js" */

import { request } from "./api.js";

/**
 * The position after these moves.
 * @param {BoardChoice} board
 * @param {number[]} moves
 * @returns {Promise<PositionView>}
 */
export function fetchPosition({ variant, rows, columns, line }, moves) {
  const size = variant === "custom" ? `&rows=${rows}&columns=${columns}&line=${line}` : "";
  return request(`api/position?variant=${variant}${size}&moves=${moves.join(",")}`);
}
