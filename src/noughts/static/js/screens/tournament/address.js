/** Reads a tournament's address: its code, and perhaps a key. */

/** @import { Role } from "../../net/tournament-keys.js" */

import { keyIn } from "../../net/links.js";
import {
  forgetTournamentKeys,
  loadTournamentKey,
  saveTournamentKey,
} from "../../net/tournament-keys.js";
import { normaliseCode } from "../../net/tournaments.js";
import { currentPath, navigate, rewriteAddress } from "../../router.js";

/** The tournament code in the address bar. */
export function codeInAddress() {
  const [, segment] = currentPath().split(/[/?]/);
  // All but ASCII arrives escaped. Unlike `decodeURIComponent`, this takes a broken escape too.
  const typed = new URLSearchParams(`code=${segment}`).get("code") ?? "";
  return normaliseCode(typed) || "-";
}

/**
 * The key to use: a private link's, or else the saved one. The link's is saved only once the server
 * has accepted it, so a link that was cut short cannot overwrite a good key.
 * @param {string} code
 * @param {Role} role
 */
export function keyFor(code, role) {
  return keyIn(location.hash) ?? loadTournamentKey(code, role)?.key ?? null;
}

/**
 * Saves a key that the server has accepted, and removes it from the address bar. If another tab
 * forgets the key, as signing out does, this page opens again without it.
 * @param {{code: string, name: string}} tournament
 * @param {Role} role
 * @param {string} key
 * @param {AbortSignal} signal
 */
export function acceptKey(tournament, role, key, signal) {
  saveTournamentKey(tournament, role, key);
  rewriteAddress(currentPath());
  const check = () => loadTournamentKey(tournament.code, role) ?? dropKey(key);
  addEventListener("storage", check, { signal });
}

/**
 * Forgets a key, and opens the page again without it.
 * @param {string} key
 */
export function dropKey(key) {
  forgetTournamentKeys((saved) => saved.key === key);
  navigate(currentPath(), { replace: true });
}
