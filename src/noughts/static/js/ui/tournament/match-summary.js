/** A match in brief: a line for each player, and a word on how it stands. */

/** @import { TournamentMatch } from "../../net/wire.d.ts" */

import { t } from "../../wording/messages.js";
import { inSeconds } from "../../wording/tournaments.js";
import { html } from "../dom.js";
import { nickname } from "./nickname.js";

const PLAYED_OUT = ["score", "pace", "lot"];

/**
 * The summary as an element.
 * @param {TournamentMatch} match
 */
export function matchSummary(match) {
  const { winner, gone, live } = match;
  const outcome = { winner, score: scoreOf(match), gone, online: live?.online };
  const lines = match.players.map((name, side) => playerLine(name, side, outcome));
  const notes = [
    stateOf(match),
    ...(match.annulled && match.reason ? [t("standings.matchState.notCounted")] : []),
  ];
  return html("span", { class: "fixture" }, ...lines, html("small", {}, notes.join(" · ")));
}

/**
 * One player's name and score, marked as won or lost.
 * @param {string} name
 * @param {number} side
 * @param {{winner: number | null, score?: number[], gone: boolean[], online?: boolean[],
 *   wonBy?: string}} outcome `wonBy` goes beside the winner.
 */
export function playerLine(name, side, { winner, score, gone, online, wonBy }) {
  const result = winner === null ? "" : winner === side ? "won" : "lost";
  return html(
    "span",
    { class: "player-line", "data-outcome": result },
    result === "won"
      ? html("span", { class: "visually-hidden" }, t("standings.winnerLabel"), " ")
      : "",
    nickname(name),
    gone[side] && result !== "won"
      ? html("small", { class: "tag" }, t("standings.entrantTags.withdrew"))
      : "",
    online && !online[side] ? html("small", { class: "tag" }, t("standings.entrantTags.away")) : "",
    wonBy && result === "won" ? html("small", { class: "won-by" }, wonBy) : "",
    score ? html("b", {}, `${score[side]}`) : "",
  );
}

/**
 * The score to show: none before the start, or if the match was decided without play.
 * @param {TournamentMatch} match
 */
export function scoreOf({ status, reason, score }) {
  const played = status === "playing" || (reason !== null && PLAYED_OUT.includes(reason));
  return played || score.some(Boolean) ? score : undefined;
}

/**
 * How a match stands or ended, in words.
 * @param {TournamentMatch} match
 */
export function stateOf({ status, reason, winner, live }) {
  if (reason === "score" && winner === null) return t("standings.matchState.drawn");
  if (reason) return t(`standings.matchEndedBy.${reason}`);
  if (live && live.countdown !== null) {
    // In play the deadline may be the clock's, which costs the round and not the match.
    const state = status === "playing" ? "timeToReturn" : "forfeitIn";
    return t(`standings.matchState.${state}`, { time: inSeconds(live.countdown) });
  }
  return status === "playing"
    ? t("standings.matchState.inPlay")
    : t("standings.matchState.starting");
}
