/** Puts a game into words. Everything here is a pure function of views. */

/** @import { Mark, View } from "../play/game.js" */

import { other } from "../play/game.js";
import { common, game as words } from "../strings.js";
import { placeOf } from "../ui/board.js";

/**
 * The two sides as the scoreboard shows them: this player's first.
 * @param {View} view
 */
export function sides(view) {
  const first = view.you ?? "X";
  return [first, other(first)].map((mark) => {
    const name = nameOf(view, mark);
    return { mark, label: view.you ? words.withMark(name, mark) : name };
  });
}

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
export function trouble({ connected, absence, status }, now) {
  if (!connected) return common.reconnecting;
  if (!absence) return null;
  if (absence.left) return words.opponentLeft;
  if (status === "waiting") return words.startsOnReturn;
  if (absence.deadline === null || now === undefined) return words.away;
  return words.awayFor(Math.max(0, Math.ceil((absence.deadline - now) / 1000)));
}

/**
 * The line under the headline when there is no trouble.
 * @param {View} view
 */
export function aside({ forfeited, result, you, round }) {
  if (forfeited && result) return result === you ? words.opponentLeft : words.youLeft;
  return round > 0 ? words.round(round) : "";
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
  const problem = trouble(view);
  if (problem && problem !== trouble(before)) said.push(problem);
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
  if (view.round !== before.round) return words.newRound;
  if (view.absence?.left && !before.absence?.left) return words.opponentLeft;
  if (before.absence && !view.absence) return words.opponentBack;
  if (view.connected && !before.connected) return words.reconnected;
  return null;
}

/**
 * @param {View} view
 * @param {Mark} mark
 */
function nameOf({ mode, you }, mark) {
  if (mode === "two-players") return words.player(mark);
  return mark === you ? words.you : words.opponents[mode];
}
