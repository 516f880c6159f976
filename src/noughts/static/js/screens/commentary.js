/** Puts a game into words. Everything here is a pure function of views. */

/** @import { Mark, View } from "../play/game.js" */

import { other } from "../play/game.js";
import { common, game as words } from "../strings.js";
import { placeOf } from "../ui/board.js";

/**
 * Whose turn it is, or how the round ended.
 * @param {View} view
 */
export function headline(view) {
  const { status, result, turn, you } = view;
  if (status === "waiting") return words.notStarted;
  if (status === "playing") {
    if (turn === you) return words.yourTurn;
    return view.mode === "cpu" ? words.thinking : words.turnOf(nameOf(view, turn));
  }
  if (result === null) return words.noResult;
  if (result === "draw") return words.draw;
  return result === you ? words.youWin : words.wins(nameOf(view, result));
}

/**
 * What keeps the game from going on as usual, if anything does.
 * @param {View} view
 * @param {number} [now] On the `performance.now()` clock. Without it, no countdown is given.
 */
export function trouble(view, now) {
  const { connected, absence, status, you } = view;
  if (!connected) return common.reconnecting;
  if (!absence) return null;
  const name = nameOf(view, absence.mark);
  if (absence.left) return words.left(name);
  const who = you ? words.yourOpponent : name;
  if (status === "waiting") return words.startsOnReturn(who);
  if (absence.deadline === null || now === undefined) return words.away(who);
  return words.awayFor(who, Math.max(0, Math.ceil((absence.deadline - now) / 1000)));
}

/**
 * The line under the headline when there is no trouble.
 * @param {View} view
 */
export function aside(view) {
  return rematch(view) ?? forfeit(view) ?? (view.round > 0 ? words.round(view.round) : "");
}

/**
 * What the button for another round says.
 * @param {View} view
 */
export function playAgainLabel({ rated, offer, you }) {
  if (!rated || !offer) return words.playAgain;
  return offer === you ? words.offered : words.accept;
}

/**
 * What a screen reader should hear about a change.
 * @param {View} before
 * @param {View} view
 */
export function narration(before, view) {
  const said = [];
  const { lastMove } = view;
  const mover = lastMove === null ? null : view.board[lastMove];
  const moved = lastMove !== null && mover !== null && before.board[lastMove] !== mover;
  if (moved) said.push(words.played(nameOf(view, mover), placeOf(lastMove, view.columns)));
  if (moved || headline(view) !== headline(before)) said.push(headline(view));
  for (const tell of [forfeit, rematch, ratingChange]) {
    const sentence = tell(view);
    if (sentence && sentence !== tell(before)) said.push(sentence);
  }
  const problem = trouble(view);
  if (problem && problem !== trouble(before) && !said.includes(problem)) said.push(problem);
  return said;
}

/**
 * A change that the board alone would not explain, and that deserves a toast.
 * @param {View} before
 * @param {View} view
 */
export function news(before, view) {
  if (view.mode !== "online") return null;
  if (before.status === "waiting" && view.status === "playing") return words.started;
  if (view.round !== before.round) {
    return view.you && view.you !== before.you ? words.newSides(view.you) : words.newRound;
  }
  if (view.absence?.left && !before.absence?.left) return trouble(view);
  if (view.you && before.absence && !view.absence) return words.opponentBack;
  if (view.connected && !before.connected) return words.reconnected;
  return null;
}

/**
 * Sentences never hold a chosen name, which could read as anything: "You", or "Nobody".
 * @param {View} view
 * @param {Mark} mark
 */
export function nameOf({ mode, you }, mark) {
  if (mode === "two-players" || !you) return words.player(mark);
  return mark === you ? words.you : words.opponents[mode];
}

/**
 * How the round was lost, if it was not on the board.
 * @param {View} view
 */
function forfeit(view) {
  const { reason, result, you } = view;
  if (!result || result === "draw") return null;
  const loser = nameOf(view, other(result));
  if (reason === "resigned") return words.resigned(loser);
  if (reason === "timeout") return words.outOfTime(loser);
  if (reason === "left") return other(result) === you ? words.youLeft : words.left(loser);
  return null;
}

/** @param {View} view */
function rematch(view) {
  if (!view.offer) return null;
  return view.offer === view.you ? words.awaitingAnswer : words.offers(nameOf(view, view.offer));
}

/** @param {View} view */
function ratingChange({ ratings, you }) {
  return ratings && you ? words.newRating(ratings[you].rating, ratings[you].change) : null;
}
