/** What the game screen needs from a game, whether it is played online or on one device. */

/** @typedef {"X" | "O"} Mark */
/** @typedef {Mark | "draw"} Result */
/** @typedef {Record<Result, number>} Score */
/** @typedef {"waiting" | "playing" | "ended"} Status */
/** @typedef {"online" | "cpu" | "two-players"} Mode */

/**
 * @typedef {object} Absence
 * @property {boolean} left
 * @property {number | null} deadline When their grace runs out, on the `performance.now()` clock.
 */

/**
 * @typedef {object} View
 * @property {Mode} mode
 * @property {Mark | null} you Null when both marks are played on this device.
 * @property {number} rows
 * @property {number} columns
 * @property {(Mark | null)[]} board Confirmed marks only.
 * @property {number | null} pending A cell that was tapped, and is not confirmed yet.
 * @property {number[]} playable The cells that a tap would play right now.
 * @property {number | null} lastMove
 * @property {Mark} turn
 * @property {Status} status
 * @property {number} round
 * @property {Result | null} result Null in a round that ended with no result.
 * @property {boolean} forfeited The round ended because someone left it.
 * @property {number[] | null} line
 * @property {Score} score
 * @property {boolean} connected
 * @property {Absence | null} absence The opponent's, while they are not here.
 */

/**
 * @typedef {object} Controls
 * @property {() => View} view
 * @property {(cell: number) => void} play Does nothing unless the cell is playable.
 * @property {() => void} playAgain
 */

/** @typedef {Controls & EventTarget} Game Fires "change" when its view may be new. */

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
export function other(mark) {
  return mark === "X" ? "O" : "X";
}
