/** The line that names the variant on a waiting screen. */

/** @import { BoardChoice } from "../net/protocol.js" */

import { boardName } from "../wording/variants.js";
import { html } from "./dom.js";

/**
 * The line, or nothing for classic.
 * @param {BoardChoice} board
 */
export function variantLine(board) {
  return board.variant === "classic" ? "" : html("p", { class: "variant-line" }, boardName(board));
}
