/** The text about a tournament's match: `game/commentary.js`, reworded for a series of rounds. */

/** @import { Mark, View } from "../../../play/game.js" */

import { other } from "../../../play/game.js";
import { match as words } from "../../../strings/tournament/match.js";
import { boardRule, game as gameWords } from "../../../strings.js";
import * as standard from "../../game/commentary.js";

const { nameOf } = standard;

/**
 * Whose turn it is, or who won the round or the match.
 * @param {View} view
 */
export function headline(view) {
  const { match, status, result, you } = view;
  if (match?.over) {
    const { winner, reason } = match;
    if (!winner) return reason === "score" ? words.drawn : words.noWinner;
    return winner === you ? words.youWin : words.wins(nameOf(view, winner));
  }
  if (status === "waiting" && !you) return words.awaitingPlayers;
  if (status !== "ended" || !result) return standard.headline(view);
  if (result === "draw") return words.drawnRound;
  return result === you ? words.youWinRound : words.winsRound(nameOf(view, result));
}

/**
 * The text for a lost connection or a missing player, or null.
 * @param {View} view
 * @param {number} [now]
 */
export function warning(view, now) {
  const { connected, absence, status, you } = view;
  if (view.match?.over) return null;
  if (!connected || status === "playing") return standard.warning(view, now);
  // The next round starts whether they are back or not.
  if (!absence || status === "ended") return null;
  const who = you ? gameWords.yourOpponent : nameOf(view, absence.mark);
  if (absence.deadline === null || now === undefined) return words.notHere(who);
  return words.noShow(who, (absence.deadline - now) / 1000);
}

/**
 * The lines under the headline, when there is no warning.
 * @param {View} view
 * @param {number} now
 */
export function subline(view, now) {
  const { match, status, settings } = view;
  if (match?.over) return matchEndText(view);
  if (view.resigning) return standard.subline(view);
  if (status !== "ended") return tieBreakText(view) ?? boardRule(settings);
  const wait = match?.nextRoundAt && words.nextRound((match.nextRoundAt - now) / 1000);
  return [standard.ending(view), wait, tieBreakText(view)].filter(Boolean).join("\n");
}

/**
 * What a screen reader should hear about a change.
 * @param {View} before
 * @param {View} view
 */
export function announcements(before, view) {
  const reworded = [standard.headline(view), standard.warning(view)];
  const standardSaid = standard.announcements(before, view);
  const said = standardSaid.filter((sentence) => !reworded.includes(sentence));
  if (standardSaid.includes(standard.headline(view)) || headline(view) !== headline(before)) {
    said.push(headline(view));
  }
  if (warning(view) !== warning(before)) said.push(warning(view) ?? "");
  if (matchEndText(view) !== matchEndText(before)) said.push(matchEndText(view));
  if (view.match?.nextRoundAt && !before.match?.nextRoundAt) said.push(tieBreakText(view) ?? "");
  return said.filter(Boolean);
}

/**
 * The toast for a change, or null.
 * @param {View} before
 * @param {View} view
 */
export function toastText(before, view) {
  if (view.match?.over) return null;
  // An opponent who comes for the first time is not "back".
  return view.status === "waiting" ? null : standard.toastText(before, view);
}

/**
 * Why the match ended as it did.
 * @param {View} view
 */
function matchEndText(view) {
  const { match, score, you } = view;
  if (!match?.reason) return "";
  const { reason, winner } = match;
  if (reason === "pace") return `${words.wonOnPace}\n${paces(view)}`;
  if (reason === "left" && view.absentee) return standard.ending(view) ?? "";
  if (reason !== "score") return words.reasons[reason](nameOf(view, other(winner ?? "X")));
  const first = you ?? "X";
  return [standard.ending(view), words.score(score[first], score[other(first)])]
    .filter(Boolean)
    .join(" · ");
}

/**
 * The tie-break rule and both paces, for as long as the match could end level.
 * @param {View} view
 */
function tieBreakText(view) {
  const { match, score, round, status } = view;
  if (!match?.needsWinner || !paces(view)) return null;
  const roundsLeft = match.bestOf - round + (status === "ended" ? 0 : 1);
  return Math.abs(score.X - score.O) > roundsLeft ? null : `${words.tieBreak}\n${paces(view)}`;
}

/**
 * Both players' average time for a move, in words.
 * @param {View} view
 */
function paces(view) {
  const { X = null, O = null } = view.match?.pace ?? {};
  if (X === null || O === null) return "";
  // Two paces that decide a match should not look the same.
  const digits = [1, 2].find((count) => X.toFixed(count) !== O.toFixed(count)) ?? 3;
  const first = view.you ?? "X";
  const describe = (/** @type {Mark} */ mark) =>
    words.pace(standard.roleOf(view, mark), { X, O }[mark].toFixed(digits));
  return [first, other(first)].map(describe).join(" · ");
}
