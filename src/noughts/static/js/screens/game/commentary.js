/** The text about a game, on the screen and for screen readers. All are pure functions of views. */

/** @import { Mark, View } from "../../play/game.js" */

import { other } from "../../play/game.js";
import { draws, slow as slowWords } from "../../strings/online.js";
import { boardRule, board as boardWords, common, game as words } from "../../strings.js";
import { cellName, regionsInPlay } from "../../ui/board/cells.js";

/**
 * Whose turn it is, or how the round ended.
 * @param {View} view
 */
export function headline(view) {
  const { status, result, turn, you } = view;
  if (status === "waiting") return words.notStarted;
  if (status === "playing") {
    if (turn === you) return words.yourTurn;
    if (view.mode === "cpu") return words.thinking;
    return (chosenNameOf(view, turn) ? words.toMove : words.turnOf)(nameOf(view, turn));
  }
  if (result === null) return words.noResult;
  if (result === "draw") return view.reason === "agreed" ? draws.agreed : words.draw;
  return result === you ? words.youWin : words.wins(nameOf(view, result));
}

/**
 * The text for a lost connection or an absent player, or null if there is neither.
 * @param {View} view
 * @param {number} [now] On the `performance.now()` clock. Without it, no countdown is given.
 */
export function warning(view, now) {
  const { connected, absence, status, you } = view;
  if (view.closed) return you ? words.opponentDeleted : words.playerDeleted;
  if (!connected) return lines(common.reconnecting, whileOffline(view));
  if (view.clocks?.held) return words.serverBusy;
  if (view.stalled) return lines(words.serverSilent, words.moveKept);
  if (!absence) return null;
  if (absence.left) return departure(view, absence.mark);
  const who = you ? words.yourOpponent : nameOf(view, absence.mark);
  if (status === "waiting") return words.startsOnReturn(who);
  if (absence.deadline === null || now === undefined) return words.away(who);
  return words.awayFor(who, Math.max(0, Math.ceil((absence.deadline - now) / 1000)));
}

/**
 * The line under the headline, when there is no warning.
 * @param {View} view
 */
export function subline(view) {
  const { hinting, status, settings, round } = view;
  if (view.resigning) return words.resignationSent;
  if (hinting) return words.hinting;
  const news = lines(drawOffer(view), saving(view));
  if (news) return news;
  if (settings.start) return summary(view) || words.beganFrom(settings.start.moves);
  if (status !== "ended" && settings.variant !== "classic") return boardRule(settings);
  const result = lines(summary(view), unrated(view));
  // Somebody who comes back to a slow game has not seen how it ended.
  if (view.slow && view.offer) return lines(summary(view), rematch(view));
  return rematch(view) ?? (result || (round > 0 ? words.round(round) : ""));
}

/**
 * A warning as it is shown: under how the round ended or a draw offer, which it must not hide.
 * @param {View} view
 * @param {string} problem
 */
export function underEnding(view, problem) {
  if (problem === ending(view)) return summary(view);
  return lines(summary(view), view.connected ? drawOffer(view) : null, problem);
}

/**
 * What the button for another round says.
 * @param {View} view
 */
export function playAgainLabel({ offer, you }) {
  if (!offer) return words.playAgain;
  return offer === you ? words.offered : words.accept;
}

/**
 * What a screen reader should hear about a change.
 * @param {View} before
 * @param {View} view
 */
export function announcements(before, view) {
  const said = [];
  const { lastMove } = view;
  const mover = lastMove === null ? null : view.board[lastMove];
  const moved = lastMove !== null && mover !== null && before.board[lastMove] !== mover;
  if (moved) {
    said.push(words.played(nameOf(view, mover), cellName(lastMove, view.columns)));
    said.push(...consequences(before, view));
  } else if (view.mode === "cpu" && view.round === before.round && lastMove !== before.lastMove) {
    said.push(words.undone);
  }
  if (moved || headline(view) !== headline(before)) said.push(headline(view));
  for (const tell of [summary, rematch, drawOffer, saved, ratingChange, suggestion]) {
    const sentence = tell(view);
    if (sentence && sentence !== tell(before)) said.push(sentence);
  }
  const problem = warning(view);
  if (problem && problem !== warning(before) && !said.includes(problem)) said.push(problem);
  return said;
}

/**
 * The toast for a change that the board alone would not explain, or null.
 * @param {View} before
 * @param {View} view
 */
export function toastText(before, view) {
  if (view.mode !== "online") return view.connected && !before.connected ? words.reconnected : null;
  if (before.status === "waiting" && view.status === "playing") return words.started;
  if (view.round !== before.round) {
    return view.you && view.you !== before.you ? words.newSides(view.you) : words.newRound;
  }
  if (view.closed) return before.closed ? null : warning(view);
  if (view.absence?.left && !before.absence?.left) return warning(view);
  const offerEnded = view.you && before.drawOffer === view.you && !view.drawOffer;
  if (offerEnded && view.status === "playing") return draws.declined;
  if (view.you && before.absence && !view.absence) return words.opponentBack;
  if (view.connected && !before.connected) return words.reconnected;
  return null;
}

/**
 * What a sentence calls a side: for a spectator its player's name, and otherwise its role.
 * @param {View} view
 * @param {Mark} mark
 */
export function nameOf(view, mark) {
  const name = chosenNameOf(view, mark);
  return name ? words.named(name) : roleOf(view, mark);
}

/**
 * A side's role, such as "You", "Opponent" or "Player X".
 * @param {View} view
 * @param {Mark} mark
 */
export function roleOf({ mode, you }, mark) {
  if (mode === "two-players" || !you) return words.player(mark);
  return mark === you ? words.you : words.opponents[mode];
}

/**
 * The name by which a spectator knows a side, or null. Two guests may have the same one.
 * @param {View} view
 * @param {Mark} mark
 */
function chosenNameOf({ you, players }, mark) {
  const name = players?.[mark]?.name;
  return name && !you && name !== players[other(mark)]?.name ? name : null;
}

/**
 * Sentences for what a move did besides placing a mark.
 * @param {Pick<View, "extras">} before
 * @param {Parameters<typeof regionsInPlay>[0] & Pick<View, "columns" | "status">} view
 */
export function consequences(before, view) {
  const { vanished = null, regions } = view.extras ?? {};
  const said = vanished === null ? [] : [words.vanished(cellName(vanished, view.columns))];
  regions?.forEach((result, region) => {
    if (result && !before.extras?.regions?.[region]) said.push(boardWords.ended(region, result));
  });
  if (regions && view.status === "playing") said.push(words.nextIn([...regionsInPlay(view)]));
  return said;
}

/**
 * How the round ended, if the board does not make it plain.
 * @param {View} view
 */
export function ending(view) {
  const { reason, result, line, settings } = view;
  if (reason === "limit") return words.moveLimit;
  if (view.absentee) return departure(view, view.absentee);
  if (!result || result === "draw") return null;
  const loser = nameOf(view, other(result));
  if (line && settings.variant === "misere") return words.madeLine(loser);
  if (reason === "resigned") return words.resigned(loser);
  if (reason === "timeout") return words.outOfTime(loser);
  if (reason === "left") return departure(view, other(result));
  return null;
}

/**
 * The sentence for a player who is gone: by choice, or by staying away.
 * @param {View} view
 * @param {Mark} mark
 */
function departure(view, mark) {
  const [name, isYou] = [nameOf(view, mark), mark === view.you];
  if (mark === view.absentee) return isYou ? words.youWereAway : words.awayTooLong(name);
  return isYou ? words.youLeft : words.left(name);
}

/**
 * How the round ended and whether that went unrated, in one line.
 * @param {View} view
 */
function summary(view) {
  return [ending(view), unrated(view) && words.notRated].filter(Boolean).join(" · ");
}

/**
 * Why a round of a rated game changed no rating, or null. O moves second.
 * @param {View} view
 */
function unrated({ rated, status, board }) {
  return rated && status === "ended" && !board.includes("O") ? words.endedEarly : null;
}

/**
 * What waits for the connection, or null.
 * @param {View} view
 */
function whileOffline({ resigning, clocks, slow, pending }) {
  if (resigning) return words.resignationWaits;
  if (slow) return pending === null ? null : slowWords.notSaved;
  return clocks?.held ? words.clocksHeld : null;
}

/**
 * The texts that are given, one to a line.
 * @param {(string | null)[]} texts
 */
function lines(...texts) {
  return texts.filter(Boolean).join("\n");
}

/**
 * The sentence for a rematch offer, or null.
 * @param {View} view
 */
function rematch(view) {
  if (!view.offer) return null;
  if (view.offer !== view.you) return words.offers(nameOf(view, view.offer));
  return view.slow ? slowWords.offerWaits : words.awaitingAnswer;
}

/**
 * The sentence for a draw offer, or null.
 * @param {View} view
 */
function drawOffer(view) {
  const { drawOffer: mark, you, pending } = view;
  if (!mark) return null;
  if (!you) return draws.playerOffers(nameOf(view, mark));
  if (mark === you) return draws.youOffered;
  return pending === null ? draws.opponentOffers : null;
}

/**
 * In a slow game, whether this player's move is stored, or null if they have yet to make it.
 * @param {View} view
 */
function saving(view) {
  return view.slow && view.pending !== null ? slowWords.saving : saved(view);
}

/**
 * The sentence that lets a slow game's player go while it is the opponent's turn, or null.
 * @param {View} view
 */
function saved({ slow, status, you, turn, lastMove }) {
  if (!slow || !you || status !== "playing" || turn === you) return null;
  return lastMove === null ? slowWords.mayGo : slowWords.saved;
}

/**
 * The sentence for this player's new rating, or null.
 * @param {View} view
 */
function ratingChange({ ratings, you }) {
  return ratings && you ? words.newRating(ratings[you].rating, ratings[you].change) : null;
}

/**
 * The sentence for a hint, or null.
 * @param {View} view
 */
function suggestion({ hint, columns }) {
  return hint === null ? null : words.suggestion(cellName(hint, columns));
}
