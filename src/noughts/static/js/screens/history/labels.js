/** Labels for players, times, ratings and rating changes, shared by the history pages. */

/** @import { RoundPlayer } from "../../net/wire.d.ts" */

import { pastRoundWords as words } from "../../strings/history.js";
import { game } from "../../strings.js";
import { html } from "../../ui/dom.js";
import { playerName } from "../../ui/player-name.js";

/**
 * The name of a round's player, or the CPU and its level.
 * @param {RoundPlayer} side
 * @param {string} [nameless] For a person with no name.
 */
export function sideName(side, nameless = words.anonymous) {
  if (side.cpu === null) return playerName(side, nameless);
  const element = playerName({ name: null, account: false }, words.cpu);
  element.append(" ", html("small", { class: "tag" }, game.levels[side.cpu]));
  return element;
}

/**
 * When a round ended.
 * @param {number} at Unix time.
 */
export function timeLabel(at) {
  return html("time", { datetime: new Date(at * 1000).toISOString() }, words.when(at));
}

/**
 * A rating, with a question mark if it is provisional.
 * @param {{rating: number, provisional: boolean}} rating
 */
export function ratingLabel({ rating, provisional }) {
  const label = html("span", { class: "rating" }, `${rating}`);
  label.classList.toggle("provisional", provisional);
  if (provisional)
    label.append(html("span", { role: "img", "aria-label": words.provisional }, "?"));
  return label;
}

/**
 * A change of rating, with its sign and colour.
 * @param {number} change
 */
export function ratingChangeLabel(change) {
  const label = html("span", { class: "change" }, game.change(change));
  label.classList.toggle("gain", change > 0);
  label.classList.toggle("loss", change < 0);
  return label;
}
