/** A part of a knockout's bracket: some places of one stage, and those that they lead to. */

/** @import { Fixture, Overview, Tie } from "../../net/tournaments.js" */

import { stageName, results as words } from "../../strings/tournament/common.js";
import { html } from "../dom.js";
import { playerLine, scoreOf } from "./match-summary.js";

/**
 * @typedef {object} Part
 * @property {number} stage The first one shown, from 1.
 * @property {number} depth How many stages to show, if there are so many.
 * @property {number} start The first place shown, from 0. It must be a multiple of `count`.
 * @property {number} count A power of two.
 */

/**
 * @param {Overview} overview
 * @param {Part} part
 * @param {string} [you] The reader's nickname.
 */
export function bracket(overview, { stage, depth, start, count }, you) {
  const matches = new Map(overview.matches.map((match) => [match.id, match]));
  const stages = (overview.bracket ?? []).slice(stage - 1, stage - 1 + depth);
  const columns = stages.map((ties, step) => {
    const name = stageName(overview, stage + step);
    const places = ties
      .slice(start >> step, (start + count) >> step)
      .map((tie) => place(tie, tie.match === null ? undefined : matches.get(tie.match), you));
    const caption = html("p", { "aria-hidden": "true" }, name);
    return html("div", {}, caption, html("ol", { "aria-label": name }, ...places));
  });
  return html("div", { class: "bracket" }, ...columns);
}

/**
 * @param {Tie} tie
 * @param {Fixture | undefined} match
 * @param {string} [you]
 */
function place({ players, winner, bye }, match, you) {
  const score = match && scoreOf(match);
  const lines = players.map((name, side) =>
    name === null ? vacancy(bye) : playerLine(name, side, { winner, score }),
  );
  const element = html("div", { class: "tie" }, ...lines);
  element.classList.toggle("mine", you !== undefined && players.includes(you));
  return html("li", {}, element);
}

/** @param {boolean} bye */
function vacancy(bye) {
  const text = bye ? words.bye : html("span", { class: "visually-hidden" }, words.unknown);
  return html("span", { class: "player-line vacant" }, text);
}
