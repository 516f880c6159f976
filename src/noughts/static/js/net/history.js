/** The routes for past rounds, profiles and the leaderboard, and the addresses of their pages. */

/**
 * @import { Leaderboard, LeaderboardRow, Link, Profile, Replay, Review,
 *   RoundPage } from "./wire.d.ts"
 */
/** @import { Variant } from "./protocol.js" */

import { RequestError, request } from "./api.js";

const REVIEW_PAUSE_MS = 2000;
const MAX_REVIEW_REQUESTS = 100;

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
 * The coach's review of a round. A busy server goes on with it after a request has timed out, so
 * this asks until it is answered.
 * @param {string} id
 * @param {() => void} onDelay Called before each pause.
 * @param {AbortSignal} signal
 * @returns {Promise<Review | null>} Null once the signal has aborted.
 */
export async function waitForReview(id, onDelay, signal) {
  for (let asked = 1; !signal.aborted; asked++) {
    try {
      const review = await request(`api/rounds/${id}/review`);
      return signal.aborted ? null : review;
    } catch (error) {
      if (signal.aborted) break;
      if (!(error instanceof RequestError) || asked === MAX_REVIEW_REQUESTS) throw error;
      // A time-out and a lost network look alike. Only in the second does a quick request fail too.
      if (error.code === "unreachable") await fetchReplayLink(id);
      else if (error.cause !== "coach-busy") throw error;
    }
    if (!signal.aborted) onDelay();
    await new Promise((resolve) => setTimeout(resolve, REVIEW_PAUSE_MS));
  }
  return null;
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
 * @param {number} [ply] The position to open at, if not the last.
 */
export function replayPath(id, ply) {
  return ply === undefined ? `replay/${id}` : `replay/${id}?move=${ply}`;
}

/**
 * The address of an account's profile.
 * @param {string} name
 */
export function profilePath(name) {
  return `profile?${new URLSearchParams({ name })}`;
}
