/** Players, ratings and their changes, as every page of records writes them. */

/** @import { Side } from "../../net/history.js" */

import { game, recordWords as words } from "../../strings.js";
import { html } from "../../ui/dom.js";
import { playerName } from "../../ui/player-name.js";

/** @param {Side} side */
export function sideName(side) {
  if (side.cpu === null) return playerName(side, words.anonymous);
  const element = playerName({ name: null, account: false }, words.cpu);
  element.append(" ", html("small", { class: "tag" }, game.levels[side.cpu]));
  return element;
}

/** @param {{rating: number, provisional: boolean}} rating */
export function ratingFigure({ rating, provisional }) {
  const figure = html("span", { class: "rating" }, `${rating}`);
  figure.classList.toggle("provisional", provisional);
  if (provisional)
    figure.append(html("span", { role: "img", "aria-label": words.provisional }, "?"));
  return figure;
}

/** @param {number} change */
export function changeFigure(change) {
  const figure = html("span", { class: "change" }, words.change(change));
  figure.classList.toggle("gain", change > 0);
  figure.classList.toggle("loss", change < 0);
  return figure;
}
