/** Ratings and their changes, as every page of records writes them. */

import { recordWords as words } from "../../strings.js";
import { html } from "../../ui/dom.js";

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
