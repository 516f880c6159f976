/** A match in play, as a small board between its players' names. */

/** @import { Settings, TournamentMatch } from "../../net/wire.d.ts" */

import { Regions } from "../board/regions.js";
import { thumbnail } from "../board/thumbnail.js";
import { html } from "../dom.js";
import { markShape } from "../icons.js";
import { playerLine, stateOf } from "./match-summary.js";

/**
 * The board as a list item.
 * @param {TournamentMatch} match
 * @param {Settings} settings
 */
export function liveBoard(match, settings) {
  const { live, players } = match;
  const [first, second] = players.map((name, side) => {
    const line = playerLine(name, side, match);
    if (live) line.prepend(markShape(side === live.x ? "X" : "O"));
    line.classList.toggle("away", live?.online[side] === false);
    return line;
  });
  const picture = live ? thumbnail({ ...live, fading: live.extras?.fading, settings }) : "";
  const won = new Regions();
  won.draw(live?.extras?.regions ?? [], new Set());
  const square = html(
    "div",
    { class: "square" },
    picture,
    live?.extras?.regions ? won.element : "",
  );
  const notice = live?.countdown === null ? "" : html("p", {}, stateOf(match));
  return html("li", { class: "live-board glass" }, first, html("div", {}, square, notice), second);
}
