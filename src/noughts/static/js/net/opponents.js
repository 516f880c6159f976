/** The routes for opponents, challenges and blocks. Each rejects with a `RequestError`. */

/** @import { Block, CreatedGame, RecentOpponent, Settings } from "./wire.d.ts" */

import { request } from "./api.js";

/**
 * The people whom this player has played, latest first.
 * @returns {Promise<RecentOpponent[]>}
 */
export async function fetchOpponents() {
  return (await request("api/me/opponents")).opponents;
}

/**
 * Challenges this player's opponent in a round, or an account.
 * @param {{round: string} | {name: string}} target
 * @param {Settings} settings
 * @returns {Promise<CreatedGame>}
 */
export function createChallenge(target, settings) {
  return request("api/challenges", { ...target, settings });
}

/**
 * Declines a challenge.
 * @param {string} token
 * @param {boolean} block Whether to block its sender too.
 */
export function declineChallenge(token, block) {
  return request(`api/challenges/${token}/decline`, { block });
}

/**
 * The players whom this one has blocked.
 * @returns {Promise<Block[]>}
 */
export async function fetchBlocks() {
  return (await request("api/me/blocks")).blocks;
}

/**
 * Removes a block.
 * @param {Block["id"]} id
 */
export function unblock(id) {
  return request(`api/me/blocks/${id}`, {}, "DELETE");
}
