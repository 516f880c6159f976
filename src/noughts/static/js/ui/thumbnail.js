/** A board small enough for a list. It is decoration: the words beside it carry the meaning. */

/** @import { Mark } from "../play/game.js" */

import { html } from "./dom.js";
import { markShape } from "./icons.js";

/** @param {{board: (Mark | null)[], columns: number, line?: number[] | null}} position */
export function thumbnail({ board, columns, line }) {
  const cells = board.map((mark, index) => {
    const cell = html("span", { "data-mark": mark ?? "" }, mark ? markShape(mark) : "");
    cell.classList.toggle("winning", line?.includes(index) ?? false);
    return cell;
  });
  const element = html("span", { class: "thumbnail" }, ...cells);
  element.style.setProperty("--columns", `${columns}`);
  return element;
}
