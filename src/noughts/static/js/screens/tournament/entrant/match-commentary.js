/** The commentator for a tournament's match: the usual one, but with an eye on the whole match. */

/** @import { Mark, View } from "../../../play/game.js" */

import { other } from "../../../play/game.js";
import { match as words } from "../../../strings/tournament/match.js";
import { boardRule, game as gameWords } from "../../../strings.js";
import * as usual from "../../game/commentary.js";

const { nameOf } = usual;

/** @param {View} view */
export function headline(view) {
  const { match, status, result, you } = view;
  if (match?.over) {
    const { winner, reason } = match;
    if (!winner) return reason === "score" ? words.drawn : words.noWinner;
    return winner === you ? words.youWin : words.wins(nameOf(view, winner));
  }
  if (status === "waiting" && !you) return words.awaitingPlayers;
  if (status !== "ended" || !result) return usual.headline(view);
  if (result === "draw") return words.drawnRound;
  return result === you ? words.youWinRound : words.winsRound(nameOf(view, result));
}

/**
 * @param {View} view
 * @param {number} [now]
 */
export function trouble(view, now) {
  const { connected, absence, status, you } = view;
  if (view.match?.over) return null;
  if (!connected || status === "playing") return usual.trouble(view, now);
  // The next round starts whether they are back or not.
  if (!absence || status === "ended") return null;
  const who = you ? gameWords.yourOpponent : nameOf(view, absence.mark);
  if (absence.deadline === null || now === undefined) return words.notHere(who);
  return words.noShow(who, (absence.deadline - now) / 1000);
}

/**
 * @param {View} view
 * @param {number} now
 */
export function aside(view, now) {
  const { match, status, settings } = view;
  if (match?.over) return verdict(view);
  if (status !== "ended") return decider(view) ?? boardRule(settings);
  const wait = match?.nextRoundAt && words.nextRound((match.nextRoundAt - now) / 1000);
  return [usual.ending(view), wait, decider(view)].filter(Boolean).join("\n");
}

/**
 * @param {View} before
 * @param {View} view
 */
export function narration(before, view) {
  const reworded = [usual.headline(view), usual.trouble(view)];
  const usualSaid = usual.narration(before, view);
  const said = usualSaid.filter((sentence) => !reworded.includes(sentence));
  if (usualSaid.includes(usual.headline(view)) || headline(view) !== headline(before)) {
    said.push(headline(view));
  }
  if (trouble(view) !== trouble(before)) said.push(trouble(view) ?? "");
  if (verdict(view) !== verdict(before)) said.push(verdict(view));
  if (view.match?.nextRoundAt && !before.match?.nextRoundAt) said.push(decider(view) ?? "");
  return said.filter(Boolean);
}

/**
 * @param {View} before
 * @param {View} view
 */
export function news(before, view) {
  if (view.match?.over) return null;
  // An opponent who comes for the first time is not "back".
  return view.status === "waiting" ? null : usual.news(before, view);
}

/**
 * Why the match ended as it did.
 * @param {View} view
 */
function verdict(view) {
  const { match, score, you } = view;
  if (!match?.reason) return "";
  const { reason, winner } = match;
  if (reason === "pace") return `${words.wonOnPace}\n${paces(view)}`;
  if (reason !== "score") return words.reasons[reason](nameOf(view, other(winner ?? "X")));
  const first = you ?? "X";
  return [usual.ending(view), words.score(score[first], score[other(first)])]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Both players' pace, for as long as the match could end level and need it.
 * @param {View} view
 */
function decider(view) {
  const { match, score, round, status } = view;
  if (!match?.needsWinner || !paces(view)) return null;
  const roundsLeft = match.bestOf - round + (status === "ended" ? 0 : 1);
  return Math.abs(score.X - score.O) > roundsLeft ? null : `${words.decider}\n${paces(view)}`;
}

/** @param {View} view */
function paces(view) {
  const { X = null, O = null } = view.match?.pace ?? {};
  if (X === null || O === null) return "";
  // Two paces that decide a match should not look the same.
  const digits = [1, 2].find((count) => X.toFixed(count) !== O.toFixed(count)) ?? 3;
  const first = view.you ?? "X";
  const describe = (/** @type {Mark} */ mark) =>
    words.pace(nameOf(view, mark), { X, O }[mark].toFixed(digits));
  return [first, other(first)].map(describe).join(" · ");
}
