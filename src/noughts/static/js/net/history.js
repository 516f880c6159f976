/** The routes for past rounds, profiles and the leaderboard, and the addresses of their pages. */

/**
 * @import { Leaderboard, LeaderboardRow, Link, Profile, Replay, Review,
 *   RoundPage } from "./wire.d.ts"
 */
/** @import { Variant } from "./protocol.js" */

import { request } from "./api.js";

/**
 * One page of this player's finished rounds.
 * @param {string | null} before The `next` of the page before, or null for the newest rounds.
 * @returns {Promise<RoundPage>}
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
 * The link by which other people can open a round's replay.
 * @param {string} id
 */
export async function fetchReplayLink(id) {
  /** @type {Link} */
  const { link } = await request(`api/rounds/${id}/link`);
  return link;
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
 * @returns {Promise<LeaderboardRow[]>} Settled ratings first.
 */
export async function fetchLeaderboard(variant) {
  /** @type {Leaderboard} */
  const { players } = await request(`api/leaderboard?variant=${variant}`);
  return players;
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
