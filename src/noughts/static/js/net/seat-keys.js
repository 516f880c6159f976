/**
 * Seat keys by game. They are kept per tab, so that two tabs can hold the two seats of one game.
 * A key from a private link is kept for the whole browser too, as no cookie stands in for it.
 */

import { deviceShelf, tabShelf } from "../storage.js";

/** @typedef {typeof tabShelf} Shelf */

const MAX_KEYS = 50;

/** @param {string} token */
export function recallKey(token) {
  return keysOn(tabShelf).get(token) ?? keysOn(deviceShelf).get(token) ?? null;
}

/**
 * @param {string} token
 * @param {string} key
 */
export function keepKeyInTab(token, key) {
  put(tabShelf, token, key);
}

/**
 * @param {string} token
 * @param {string} key
 */
export function keepKeyOnDevice(token, key) {
  put(deviceShelf, token, key);
}

/**
 * @param {string} token
 * @param {string} key A key that the server does not know.
 */
export function forgetKey(token, key) {
  for (const shelf of [tabShelf, deviceShelf]) {
    if (keysOn(shelf).get(token) === key) put(shelf, token, null);
  }
}

/** For signing out: a key left behind would let the next person here play in those seats. */
export function forgetAllKeys() {
  for (const shelf of [tabShelf, deviceShelf]) shelf.write("keys", []);
}

/**
 * @param {Shelf} shelf
 * @returns {Map<string, string>} Oldest first.
 */
function keysOn(shelf) {
  const stored = shelf.read("keys");
  return new Map(Array.isArray(stored) ? stored.filter(Array.isArray).map(([t, k]) => [t, k]) : []);
}

/**
 * @param {Shelf} shelf
 * @param {string} token
 * @param {string | null} key
 */
function put(shelf, token, key) {
  const keys = keysOn(shelf);
  keys.delete(token);
  if (key !== null) keys.set(token, key);
  shelf.write("keys", [...keys].slice(-MAX_KEYS));
}
