/** Labels for players, results, times, ratings and their changes, shared by the history pages. */

/** @import { Round, RoundPlayer } from "../../net/wire.d.ts" */

import { html } from "../../ui/dom.js";
import { playerName } from "../../ui/player-name.js";
import { formatChange, formatDate } from "../../wording/formats.js";
import { t } from "../../wording/messages.js";

/**
 * The name of a round's player, or the CPU and its level.
 * @param {RoundPlayer} side
 * @param {string} nameless For a person with no name.
 * @param {string} cpu For the CPU.
 */
export function sideName(side, nameless, cpu) {
  if (side.cpu === null) return playerName(side, nameless);
  const element = playerName({ name: null, account: false }, cpu);
  element.append(" ", html("small", { class: "tag" }, t(`levels.${side.cpu}`)));
  return element;
}

/**
 * How a round was won, as the last part of a result's key.
 * @param {Round["reason"]} reason
 */
export function endingOf(reason) {
  return reason === "resigned" || reason === "timeout" || reason === "left" ? reason : "onBoard";
}

/**
 * The result of a drawn round, with its reason if the board does not show it.
 * @param {Round["reason"]} reason
 */
export function drawText(reason) {
  const ending = reason === "limit" || reason === "agreed" ? reason : "onBoard";
  return t(`history.draw.${ending}`);
}

/**
 * When a round ended.
 * @param {number} at Unix time.
 */
export function timeLabel(at) {
  const date = new Date(at * 1000);
  const text =
    date.getFullYear() === new Date().getFullYear()
      ? formatDate(date, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" })
      : formatDate(date, { dateStyle: "medium" });
  return html("time", { datetime: date.toISOString() }, text);
}

/**
 * A rating, with a question mark if it is provisional.
 * @param {{rating: number, provisional: boolean}} rating
 */
export function ratingLabel({ rating, provisional }) {
  const label = html("span", { class: "rating", dir: "ltr" }, `${rating}`);
  label.classList.toggle("provisional", provisional);
  if (provisional) {
    const spoken = t("profile.provisionalRatingSpoken");
    label.append(html("span", { role: "img", "aria-label": spoken }, "?"));
  }
  return label;
}

/**
 * A change of rating, with its sign and colour.
 * @param {number} change
 */
export function ratingChangeLabel(change) {
  const label = html("span", { class: "change" }, formatChange(change));
  label.classList.toggle("gain", change > 0);
  label.classList.toggle("loss", change < 0);
  return label;
}
