/**
 * The tournament keys that this browser has saved. They are in local storage, because a phone may
 * discard a tab while it is locked, and no account can recover them.
 */

import { deviceStorage } from "../storage.js";

const MAX_KEYS = 20;

/** @typedef {"organiser" | "entrant"} Role */
/**
 * @typedef {{code: string, role: Role, key: string, name: string, usedAt: number}} TournamentKey
 */

/**
 * Every saved key.
 * @returns {TournamentKey[]} The last used first.
 */
export function allTournamentKeys() {
  const stored = deviceStorage.read("passes");
  return Array.isArray(stored) ? stored.filter((saved) => typeof saved?.key === "string") : [];
}

/**
 * The saved key for one role in one tournament, or null.
 * @param {string} code
 * @param {Role} role
 */
export function loadTournamentKey(code, role) {
  return allTournamentKeys().find((saved) => saved.code === code && saved.role === role) ?? null;
}

/**
 * Saves a key as the last used, in place of any for that role and tournament.
 * @param {{code: string, name: string}} tournament
 * @param {Role} role
 * @param {string} key
 */
export function saveTournamentKey({ code, name }, role, key) {
  const others = allTournamentKeys().filter((saved) => saved.code !== code || saved.role !== role);
  const keys = [{ code, role, key, name, usedAt: Date.now() }, ...others];
  deviceStorage.write("passes", keys.slice(0, MAX_KEYS));
}

/**
 * Removes the keys that pass a test.
 * @param {(saved: TournamentKey) => boolean} shouldForget
 */
export function forgetTournamentKeys(shouldForget) {
  const kept = allTournamentKeys().filter((saved) => !shouldForget(saved));
  deviceStorage.write("passes", kept);
}
