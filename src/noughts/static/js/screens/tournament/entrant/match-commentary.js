/** The text about a tournament's match: `game/commentary.js`, reworded for a series of rounds. */

/** @import { Mark, View } from "../../../play/game.js" */

import { other } from "../../../play/game.js";
import { formatNumber } from "../../../wording/formats.js";
import { t } from "../../../wording/messages.js";
import { inSeconds } from "../../../wording/tournaments.js";
import { boardRule } from "../../../wording/variants.js";
import * as standard from "../../game/commentary.js";

/**
 * Whose turn it is, or who won the round or the match.
 * @param {View} view
 */
export function headline(view) {
  const { match, status, result, you } = view;
  if (match?.over) {
    const { winner, reason } = match;
    if (!winner) return reason === "score" ? t("match.matchDrawn") : t("match.noWinner");
    const side = matchSideOf(view, winner);
    return t(`match.winsMatch.${side.kind}`, side);
  }
  if (status === "waiting" && !you) return t("match.awaitingPlayers");
  if (status !== "ended" || !result) return standard.headline(view);
  if (result === "draw") return t("match.roundDrawn");
  const side = matchSideOf(view, result);
  return t(`match.winsRound.${side.kind}`, side);
}

/**
 * The text for a lost connection or a missing player, or null.
 * @param {View} view
 * @param {number} [now]
 */
export function warning(view, now) {
  const { connected, absence, status } = view;
  if (view.match?.over) return null;
  if (!connected || status === "playing") return standard.warning(view, now);
  // The next round starts whether they are back or not.
  if (!absence || status === "ended") return null;
  const absent = standard.personOf(view, absence.mark);
  if (absence.deadline === null || now === undefined)
    return t(`match.notHere.${absent.kind}`, absent);
  const time = inSeconds((absence.deadline - now) / 1000);
  return t(`match.timeToCome.${absent.kind}`, { ...absent, time });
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
  const time = match?.nextRoundAt && inSeconds((match.nextRoundAt - now) / 1000);
  const wait = time && t("match.nextRoundIn", { time });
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
  if (reason === "pace") return `${t("match.endedBy.pace")}\n${paces(view)}`;
  if (reason === "left" && view.absentee) return standard.ending(view) ?? "";
  if (reason === "no-show" || reason === "left" || reason === "removed") {
    const loser = matchSideOf(view, other(winner ?? "X"));
    return t(`match.lostBy.${reason}.${loser.kind}`, loser);
  }
  if (reason !== "score") return t(`match.endedBy.${reason}`);
  const first = you ?? "X";
  const rounds = t("match.roundsScore", { first: score[first], second: score[other(first)] });
  return [standard.ending(view), rounds].filter(Boolean).join(" · ");
}

/**
 * The tie-break rule and both paces, for as long as the match could end level.
 * @param {View} view
 */
function tieBreakText(view) {
  const { match, score, round, status } = view;
  if (!match?.needsWinner || !paces(view)) return null;
  const roundsLeft = match.bestOf - round + (status === "ended" ? 0 : 1);
  if (Math.abs(score.X - score.O) > roundsLeft) return null;
  return `${t("match.tieBreakRule")}\n${paces(view)}`;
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
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const describe = (/** @type {Mark} */ mark) => {
    const role = mark === view.you ? "you" : view.you ? "opponent" : "player";
    const time = formatNumber({ X, O }[mark], { style: "unit", unit: "second", ...precision });
    return t(`match.averageMoveTime.${role}`, { mark, time: time.replaceAll(" ", "\u00a0") });
  };
  return [first, other(first)].map(describe).join(" · ");
}

/**
 * A side as the subject of a sentence, like `sideOf` but never the CPU, which plays no matches.
 * @param {View} view
 * @param {Mark} mark
 */
function matchSideOf(view, mark) {
  const person = standard.personOf(view, mark);
  return mark === view.you ? /** @type {const} */ ({ ...person, kind: "you" }) : person;
}
