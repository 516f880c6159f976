/** Draws part of a knockout's bracket: some slots of one stage, and those that they lead to. */

/** @import { BracketSlot, TournamentMatch, TournamentOverview } from "../../net/wire.d.ts" */

import { t } from "../../wording/messages.js";
import { stageName } from "../../wording/tournaments.js";
import { html } from "../dom.js";
import { playerLine, scoreOf } from "./match-summary.js";

/**
 * @typedef {object} BracketPart
 * @property {number} stage The first one shown, from 1.
 * @property {number} depth How many stages to show, if there are so many.
 * @property {number} start The first slot shown, from 0. It must be a multiple of `count`.
 * @property {number} count A power of two.
 */

/**
 * The part, as a column for each stage.
 * @param {TournamentOverview} overview
 * @param {BracketPart} part
 * @param {string} [you] The nickname to highlight.
 */
export function bracket(overview, { stage, depth, start, count }, you) {
  const matches = new Map(overview.matches.map((match) => [match.id, match]));
  const stages = (overview.bracket ?? []).slice(stage - 1, stage - 1 + depth);
  const columns = stages.map((slots, step) => {
    const name = stageName(overview, stage + step);
    const items = slots
      .slice(start >> step, (start + count) >> step)
      .map((slot) =>
        slotItem(slot, slot.match === null ? undefined : matches.get(slot.match), you),
      );
    const caption = html("p", { "aria-hidden": "true" }, name);
    return html("div", {}, caption, html("ol", { "aria-label": name }, ...items));
  });
  return html("div", { class: "bracket" }, ...columns);
}

/**
 * One slot: its two players, and their score or else why one of them went through.
 * @param {BracketSlot} slot
 * @param {TournamentMatch | undefined} match
 * @param {string} [you]
 */
function slotItem({ players, winner, bye, gone }, match, you) {
  const wonBy = wonByTag(match?.reason);
  const score = match && !wonBy ? scoreOf(match) : undefined;
  const lines = players.map((name, side) =>
    name === null ? emptyLine(bye) : playerLine(name, side, { winner, score, gone, wonBy }),
  );
  const element = html("div", { class: "bracket-slot" }, ...lines);
  element.classList.toggle("mine", you !== undefined && players.includes(you));
  return html("li", {}, element);
}

/**
 * The tag beside a winner whom the score does not explain, or else nothing.
 * @param {TournamentMatch["reason"]} [reason]
 */
function wonByTag(reason) {
  if (!reason || reason === "score" || reason === "stopped") return "";
  return t(`standings.wonByTags.${reason}`);
}

/**
 * The line for a bye, or for a player who is not known yet.
 * @param {boolean} bye
 */
function emptyLine(bye) {
  const text = bye
    ? t("standings.bye")
    : html("span", { class: "visually-hidden" }, t("standings.playerUndecided"));
  return html("span", { class: "player-line vacant" }, text);
}
