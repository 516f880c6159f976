/** What is past: its routes, its shapes on the wire, and the addresses of its pages. */

/** @import { Mark, Result } from "../play/game.js" */

import { request } from "./api.js";

/**
 * @typedef {object} Side
 * @property {string | null} name
 * @property {boolean} account
 * @property {number | null} rating After the round, if it was rated.
 * @property {number | null} change
 */

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {number} endedAt Unix seconds.
 * @property {Record<Mark, Side>} players
 * @property {Result} winner
 * @property {string} reason
 * @property {number[] | null} line
 * @property {number} rows
 * @property {number} columns
 * @property {number[]} moves
 * @property {(Mark | null)[]} board
 */

/** @typedef {Round & {you: Mark}} MyRound */
/** @typedef {Round & {boards: string[]}} Replay The boards before the first move and after each. */
/** @typedef {{rating: number, provisional: boolean, rounds: number}} Rating */
/** @typedef {Rating & {name: string}} Standing */

/**
 * @typedef {object} Profile
 * @property {string} name
 * @property {number} createdAt Unix seconds.
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {(Rating & {history: {rating: number}[]})[]} ratings One for each variant played.
 */

/**
 * @param {string | null} before The `next` of the page before, or null for the newest rounds.
 * @returns {Promise<{rounds: MyRound[], next: string | null}>}
 */
export function fetchMyRounds(before) {
  return request(before ? `api/me/rounds?${new URLSearchParams({ before })}` : "api/me/rounds");
}

/**
 * @param {string} id
 * @returns {Promise<Replay>}
 */
export function fetchReplay(id) {
  return request(`api/rounds/${id}`);
}

/**
 * @param {string} name
 * @returns {Promise<Profile>}
 */
export function fetchProfile(name) {
  return request(`api/profile?${new URLSearchParams({ name })}`);
}

/** @returns {Promise<Standing[]>} Settled ratings first. */
export async function fetchLeaderboard() {
  return (await request("api/leaderboard")).players;
}

/** @param {string} id */
export function replayPath(id) {
  return `replay/${id}`;
}

/** @param {string} name */
export function profilePath(name) {
  return `profile?${new URLSearchParams({ name })}`;
}
