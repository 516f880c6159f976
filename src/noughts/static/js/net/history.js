/** The routes for past rounds, profiles and the leaderboard, and the addresses of their pages. */

/** @import { BoardChoice, Extras, Variant } from "./protocol.js" */
/** @import { Level } from "../play/cpu.js" */
/** @import { Mark, Result } from "../play/game.js" */

import { request } from "./api.js";

/**
 * @typedef {object} Side
 * @property {string | null} name
 * @property {boolean} account
 * @property {Level | null} cpu
 * @property {number | null} rating After the round, if it was rated.
 * @property {number | null} change
 */

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {number} endedAt Unix seconds.
 * @property {BoardChoice} settings
 * @property {Record<Mark, Side>} players
 * @property {Result} winner
 * @property {string} reason
 * @property {number[] | null} line In misère, the loser's.
 * @property {number} rows
 * @property {number} columns
 * @property {number[]} moves
 * @property {(Mark | null)[]} board
 */

/** @typedef {Round & {you: Mark}} MyRound */
/**
 * At the start and after each move.
 * @typedef {{boards: string[], extras: (Extras | null)[]}} Steps
 */
/** @typedef {Round & Steps} Replay */
/** @typedef {{rating: number, provisional: boolean, rounds: number}} Rating */
/** @typedef {Rating & {name: string}} Standing */

/**
 * @typedef {object} Profile
 * @property {string} name
 * @property {number} createdAt Unix seconds.
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {(Rating & {variant: Variant, history: {rating: number}[]})[]} ratings
 */

/**
 * @typedef {object} Worth
 * @property {Result | null} winner Under best play. An estimate has none.
 * @property {number | null} plies Moves until the win.
 * @property {number} edge From -1, O wins, to 1, X wins.
 */

/**
 * @typedef {"missed-block" | "allowed-fork" | "allowed-win" | "own-line" | "no-safe-cell"
 *   | "missed-win" | "missed-fork" | "missed-forced-win"} Why
 */

/**
 * @typedef {object} Review
 * @property {boolean} exact
 * @property {Worth} start
 * @property {{mark: Mark, value: Worth, better: number | null, why: Why | null}[]} moves
 * @property {number | null} losingMove An index into `moves`.
 */

/**
 * One page of this player's finished rounds.
 * @param {string | null} before The `next` of the page before, or null for the newest rounds.
 * @returns {Promise<{rounds: MyRound[], next: string | null}>}
 */
export function fetchMyRounds(before) {
  return request(before ? `api/me/rounds?${new URLSearchParams({ before })}` : "api/me/rounds");
}

/**
 * A finished round, with every position.
 * @param {string} id
 * @returns {Promise<Replay>}
 */
export function fetchReplay(id) {
  return request(`api/rounds/${id}`);
}

/**
 * The coach's review of a round.
 * @param {string} id
 * @returns {Promise<Review>} A big board's takes some seconds.
 */
export function fetchReview(id) {
  return request(`api/rounds/${id}/review`);
}

/**
 * An account's public results and ratings.
 * @param {string} name
 * @returns {Promise<Profile>}
 */
export function fetchProfile(name) {
  return request(`api/profile?${new URLSearchParams({ name })}`);
}

/**
 * The best ratings in a variant.
 * @param {Variant} variant
 * @returns {Promise<Standing[]>} Settled ratings first.
 */
export async function fetchLeaderboard(variant) {
  return (await request(`api/leaderboard?variant=${variant}`)).players;
}

/**
 * The address of a variant's leaderboard.
 * @param {Variant} variant
 */
export function leaderboardPath(variant) {
  return `leaderboard?variant=${variant}`;
}

/**
 * The address of a round's replay.
 * @param {string} id
 */
export function replayPath(id) {
  return `replay/${id}`;
}

/**
 * The address of an account's profile.
 * @param {string} name
 */
export function profilePath(name) {
  return `profile?${new URLSearchParams({ name })}`;
}
