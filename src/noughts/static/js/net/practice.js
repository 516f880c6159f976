/** The routes for puzzles and progress, and their pages' addresses. Calls reject with a `RequestError`. */

/**
 * @import { DailyPuzzle, ListedPuzzle, Progress, PuzzleAttempt, PuzzleHint, PuzzleList,
 *   PuzzleVerdict, PuzzleView } from "./wire.d.ts"
 */

import { RequestError, request } from "./api.js";

export const PRACTICE_PATH = "practice";
export const DAILY_PATH = "puzzles/daily";

export const puzzlePath = (/** @type {string} */ id) => `puzzles/${id}`;

/**
 * The address of a game as X against one of the CPU's levels.
 * @param {{variant: string, level: string}} opponent
 */
export const cpuPath = ({ variant, level }) => `cpu?variant=${variant}&level=${level}&side=X`;

/**
 * Which of the CPU's levels this player has beaten.
 * @returns {Promise<Progress>}
 */
export function fetchProgress() {
  return request("api/me/progress");
}

/**
 * Every puzzle, from easy to hard within each variant.
 * @returns {Promise<ListedPuzzle[]>}
 */
export async function fetchPuzzles() {
  /** @type {PuzzleList} */
  const { puzzles } = await request("api/puzzles");
  return puzzles;
}

/**
 * One puzzle, with its position.
 * @param {string} id
 * @returns {Promise<PuzzleView>}
 */
export function fetchPuzzle(id) {
  return request(`api/puzzles/${id}`);
}

/**
 * A day's puzzle, with this player's result and streak.
 * @param {string} date As YYYY-MM-DD.
 * @returns {Promise<DailyPuzzle>}
 */
export function fetchDaily(date) {
  return request(`api/daily-puzzle?date=${date}`);
}

/**
 * The puzzle of a date that the device believes is today, or if it is wrong, of the server's date.
 * @param {string} date
 * @returns {Promise<DailyPuzzle>}
 */
export async function fetchToday(date) {
  try {
    return await fetchDaily(date);
  } catch (error) {
    if (!(error instanceof RequestError && error.cause === "not-today")) throw error;
    return request("api/daily-puzzle");
  }
}

/**
 * The verdict on an attempt's last move. It is safe to repeat.
 * @param {string} id
 * @param {PuzzleAttempt} attempt
 * @returns {Promise<PuzzleVerdict>}
 */
export function sendPuzzleMove(id, attempt) {
  return request(`api/puzzles/${id}/moves`, attempt);
}

/**
 * A correct move to follow an attempt's. It is safe to repeat.
 * @param {string} id
 * @param {PuzzleAttempt} attempt
 * @returns {Promise<PuzzleHint>}
 */
export function fetchPuzzleHint(id, attempt) {
  return request(`api/puzzles/${id}/hint`, attempt);
}
