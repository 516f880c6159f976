/** The `Game` interface: what the game screen needs, whether play is online or on one device. */

/** @import { Extras, Identity, MatchState, Settings } from "../net/wire.d.ts" */
/** @import { BoardChoice } from "../net/protocol.js" */

/** @typedef {"X" | "O"} Mark */
/** @typedef {Mark | "draw"} Result */
/** @typedef {Record<Result, number>} Score */
/** @typedef {"waiting" | "playing" | "ended"} Status */
/** @typedef {"online" | "cpu" | "two-players"} Mode */

/**
 * @typedef {object} Absence
 * @property {Mark} mark
 * @property {boolean} left
 * @property {number | null} deadline By when they must be back, on the `performance.now()` clock.
 */

/**
 * @typedef {object} ClockReading
 * @property {Record<Mark, number>} seconds What each side had left when the clocks were read.
 * @property {number} readAt On the `performance.now()` clock, which no setting of the date moves.
 * @property {Mark | null} running
 * @property {boolean} [held] Stopped by this page, until the server says what they read.
 */

/**
 * `nextRoundAt` is on the `performance.now()` clock.
 * @typedef {Omit<MatchState, "nextRoundIn"> & {nextRoundAt: number | null}} Match
 */

/** @typedef {Record<Mark, {rating: number, change: number}>} Ratings */

/**
 * @typedef {object} View
 * @property {Mode} mode
 * @property {Mark | null} you Null for a spectator, and when both marks are played on this device.
 * @property {BoardChoice & Pick<Settings, "start">} settings
 * @property {number} rows
 * @property {number} columns
 * @property {(Mark | null)[]} board Confirmed marks only.
 * @property {number | null} pending A cell that was tapped, and is not confirmed yet.
 * @property {number[]} playable The cells that a tap would play right now.
 * @property {number | null} hint The cell that the CPU suggests.
 * @property {number | null} lastMove
 * @property {number} moveCount The moves in this round, with any that it began with.
 * @property {Mark} turn
 * @property {Status} status
 * @property {number} round
 * @property {Result | null} result Null in a round that ended with no result.
 * @property {number[] | null} line
 * @property {Score} score
 * @property {boolean} connected
 * @property {Absence | null} absence Another player's, while they are not here. In a slow game,
 *   only once they have left for good.
 * @property {string | null} reason Why the round ended. The solved positions give none.
 * @property {Extras | null} extras
 * @property {number[] | null} legal For whoever is to move.
 * @property {boolean} [stalled] On one device, the server has failed to answer the pending move.
 * @property {boolean} [hinting] A hint has been asked for, and has yet to come. From here on, only
 *   online games have them.
 * @property {Record<Mark, Identity | null>} [players]
 * @property {ClockReading | null} [clocks]
 * @property {boolean} [rated]
 * @property {boolean} [slow] Played by correspondence, so that nobody need stay on the page.
 * @property {Mark | null} [offer] Who has asked for a rematch.
 * @property {Mark | null} [drawOffer] Whose offer of a draw stands.
 * @property {Mark | null} [absentee] Who ended the round by staying away too long.
 * @property {boolean} [resigning] This player has resigned, and that is not confirmed yet.
 * @property {boolean} [closed] Another player has deleted their data, so no round can follow.
 * @property {Ratings | null} [ratings] What the round that has just ended made of them.
 * @property {Match | null} [match] Only in a tournament.
 */

/**
 * @typedef {object} GameMethods
 * @property {() => View} view
 * @property {(cell: number) => void} play Does nothing unless the cell is playable.
 * @property {() => void} playAgain
 */

/**
 * For games against the CPU only.
 * @typedef {object} CpuHelp
 * @property {() => void} askForHint
 * @property {() => void} undo Goes back to the player's previous turn.
 */

/** @typedef {GameMethods & EventTarget} Game Fires "change" when its view may be new. */

/**
 * The opposing mark.
 * @param {Mark} mark
 * @returns {Mark}
 */
export function other(mark) {
  return mark === "X" ? "O" : "X";
}

/**
 * Whether somebody at this device has moved in this round. The moves that it began with do not count.
 * @param {View} view
 */
export function hasMoved({ settings, moveCount, turn, you }) {
  const played = moveCount - (settings.start?.moves ?? 0);
  // A single move was the opponent's if it is now this player's turn.
  return played > (turn === you ? 1 : 0);
}

/**
 * The time on a side's clock. It is for display: only the server ends a round on time.
 * @param {ClockReading} clocks
 * @param {Mark} mark
 * @param {number} now
 */
export function secondsLeft({ seconds, readAt, running }, mark, now) {
  return Math.max(0, seconds[mark] - (mark === running ? (now - readAt) / 1000 : 0));
}
