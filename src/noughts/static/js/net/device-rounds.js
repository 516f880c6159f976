/**
 * Sends the rounds that were played on this device to the server. Those against the CPU wait in web
 * storage until it has them.
 */

/** @import { DeviceRound } from "./wire.d.ts" */

import { deviceStorage } from "../storage.js";
import { isLocked } from "./access.js";
import { RequestError, request } from "./api.js";

/** Beyond this, the oldest are dropped. */
const MAX_WAITING = 100;
const RETRY_MS = 15_000;
/** The server takes no round that is older, so a device's date that has jumped must not say so. */
const MAX_AGE_SECONDS = 10 * 365 * 86400;
/** The refusals that sending the same round again would only repeat. */
const FINAL_REFUSALS = ["bad-request", "too-large"];

/**
 * A round that is over. `endedAt` is by this device's date, in milliseconds.
 * @typedef {Omit<DeviceRound, "age"> & {endedAt: number}} FinishedRound
 */

/** @type {Promise<void> | null} */
let sending = null;
let retryTimer = 0;

/**
 * Stores a round on the server. That is safe to repeat, from any tab: its nonce makes it count once.
 * @param {FinishedRound} round
 * @returns {Promise<string>} The round's id.
 */
export async function storeRound({ endedAt, ...round }) {
  const age = Math.min(Math.max(0, (Date.now() - endedAt) / 1000), MAX_AGE_SECONDS);
  return (await request("api/me/rounds", { ...round, age })).id;
}

/**
 * Stores a round on the server, now or as soon as it answers.
 * @param {FinishedRound} round
 */
export function queueRound(round) {
  saveWaiting([...waitingRounds(), round]);
  sendWaitingRounds();
}

/**
 * Sends the rounds that wait. If the server is away, it resolves all the same and tries again later.
 * @returns {Promise<void>}
 */
export function sendWaitingRounds() {
  sending ??= sendInOrder().finally(() => {
    sending = null;
  });
  return sending;
}

/** Drops the rounds that wait, so that they do not join the next player's history. */
export function forgetWaitingRounds() {
  saveWaiting([]);
}

/** Sends one round at a time. The list is read for each, since another tab may have changed it. */
async function sendInOrder() {
  clearTimeout(retryTimer);
  for (let [round] = waitingRounds(); round; [round] = waitingRounds()) {
    if (isLocked()) return retryLater();
    try {
      await storeRound(round);
    } catch (error) {
      if (!(error instanceof RequestError && FINAL_REFUSALS.includes(error.code))) {
        return retryLater();
      }
    }
    saveWaiting(waitingRounds().filter(({ nonce }) => nonce !== round.nonce));
  }
}

function retryLater() {
  retryTimer = setTimeout(sendWaitingRounds, RETRY_MS);
}

/**
 * The rounds that wait, oldest first. The server refuses any that are damaged.
 * @returns {FinishedRound[]}
 */
function waitingRounds() {
  const stored = deviceStorage.read("waiting-rounds");
  return Array.isArray(stored) ? stored.filter((round) => typeof round?.nonce === "string") : [];
}

/**
 * Saves the list. An empty one is saved as null, which tells a new page not to load this module.
 * @param {FinishedRound[]} rounds
 */
function saveWaiting(rounds) {
  deviceStorage.write("waiting-rounds", rounds.length > 0 ? rounds.slice(-MAX_WAITING) : null);
}
