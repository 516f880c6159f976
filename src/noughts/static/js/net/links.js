/**
 * Builds and reads links. Chat apps add punctuation, parameters and capitals, so reading is
 * lenient.
 */

import { currentPath } from "../router.js";

/** The address of the sign-in page, which then leads back to this one. */
export function signInPath() {
  return `sign-in?${new URLSearchParams({ next: currentPath() })}`;
}

/**
 * A game's address.
 * @param {string} token
 * @param {string} [key] Travels in the fragment, which browsers never send to a server.
 */
export function gamePath(token, key) {
  return key ? `./?token=${token}#key=${key}` : `./?token=${token}`;
}

/**
 * A named room's address.
 * @param {string} name
 */
export function roomPath(name) {
  return `room?${new URLSearchParams({ name })}`;
}

/**
 * The address of one of a tournament's pages.
 * @param {string} code
 * @param {"entrant" | "organiser" | "projector"} [role]
 */
export function tournamentPath(code, role = "entrant") {
  return `t/${code}${{ entrant: "", organiser: "/organise", projector: "/screen" }[role]}`;
}

/**
 * The address for watching a match. It is inside the tournament's page, so that an entrant who is
 * watching still gets taken to their own match.
 * @param {string} code
 * @param {string} token
 */
export function watchPath(code, token) {
  return `${tournamentPath(code)}?token=${token}`;
}

/**
 * The game token in a query string.
 * @param {string} search
 * @returns {string | null} Null if the address names no game, though it may name an unknown one.
 */
export function tokenIn(search) {
  const value = new URLSearchParams(search.toLowerCase()).get("token");
  return value === null ? null : (value.match(/[0-9a-z]{1,64}/)?.[0] ?? "");
}

/**
 * The key in a link's fragment, or null.
 * @param {string} hash
 */
export function keyIn(hash) {
  return hash.toLowerCase().match(/^#key=([0-9a-f-]{1,64})/)?.[1] ?? null;
}
