/**
 * The seat keys that this browser has saved, by game token. They are saved per tab, so that two
 * tabs can hold the two seats of one game. A key from a private link is also saved for the whole
 * browser, because no cookie leads to that seat.
 */

/** @import { SafeStorage } from "../storage.js" */

import { deviceStorage, tabStorage } from "../storage.js";

const MAX_KEYS = 50;

/**
 * The saved key to a game, or null. The tab's own comes first.
 * @param {string} token
 */
export function loadSeatKey(token) {
  return keysIn(tabStorage).get(token) ?? keysIn(deviceStorage).get(token) ?? null;
}

/**
 * Saves a key for this tab only.
 * @param {string} token
 * @param {string} key
 */
export function saveSeatKeyInTab(token, key) {
  put(tabStorage, token, key);
}

/**
 * Saves a key for every tab.
 * @param {string} token
 * @param {string} key
 */
export function saveSeatKeyOnDevice(token, key) {
  put(deviceStorage, token, key);
}

/**
 * Removes one key, wherever it is saved.
 * @param {string} token
 * @param {string} key A key that the server does not know.
 */
export function forgetSeatKey(token, key) {
  for (const storage of [tabStorage, deviceStorage]) {
    if (keysIn(storage).get(token) === key) put(storage, token, null);
  }
}

/** Removes every key, so that after a sign-out the next person cannot play those seats. */
export function forgetAllSeatKeys() {
  for (const storage of [tabStorage, deviceStorage]) storage.write("keys", []);
}

/**
 * The keys in one storage, by token.
 * @param {SafeStorage} storage
 * @returns {Map<string, string>} Oldest first.
 */
function keysIn(storage) {
  const stored = storage.read("keys");
  return new Map(Array.isArray(stored) ? stored.filter(Array.isArray).map(([t, k]) => [t, k]) : []);
}

/**
 * Saves a key as the newest, or removes it if it is null.
 * @param {SafeStorage} storage
 * @param {string} token
 * @param {string | null} key
 */
function put(storage, token, key) {
  const keys = keysIn(storage);
  keys.delete(token);
  if (key !== null) keys.set(token, key);
  storage.write("keys", [...keys].slice(-MAX_KEYS));
}
