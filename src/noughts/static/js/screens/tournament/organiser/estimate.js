/** A rough estimate of how long a tournament will take. */

/** @import { Format } from "../../../net/protocol.js" */
/** @import { Settings } from "../../../net/wire.d.ts" */

/** @type {Record<string, number | undefined>} A guess at the moves in a round between people. */
const MOVES = { classic: 8, misere: 8, vanishing: 14, ultimate: 50, gomoku: 40 };
const MOVES_ON_A_CUSTOM_BOARD = 30;
const SECONDS_A_MOVE = 3;
const PAUSE_SECONDS = 6;
/** A stage lasts as long as its slowest match. */
const SLOWEST_MATCH = 1.5;
const MOST_IN_A_ROUND_ROBIN = 40;

/**
 * The minutes from the start to the podium.
 * @param {{format: Format, people: number, bestOf: number, duration: number,
 *   settings: Settings}} plan `duration` counts only in an arena.
 * @returns {number | null} Null if the format cannot take so many people.
 */
export function estimateMinutes({ format, people, bestOf, duration, settings }) {
  const moves = MOVES[settings.variant] ?? MOVES_ON_A_CUSTOM_BOARD;
  const match = bestOf * (moves * SECONDS_A_MOVE + PAUSE_SECONDS);
  if (format === "arena") return Math.round((duration + match / 2) / 60);
  if (format === "round-robin" && people > MOST_IN_A_ROUND_ROBIN) return null;
  const stages = format === "knockout" ? Math.ceil(Math.log2(people)) : people - 1 + (people % 2);
  return Math.ceil((stages * match * SLOWEST_MATCH) / 60);
}
