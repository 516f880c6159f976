/** Says which game a player is waiting for, unless it is the one that everybody knows. */

/** @import { BoardChoice } from "../net/protocol.js" */

import { boardName } from "../strings.js";
import { html } from "./dom.js";

/** @param {BoardChoice} board */
export function variantLine(board) {
  return board.variant === "classic" ? "" : html("p", { class: "variant-line" }, boardName(board));
}
