/** What a tournament's address says: its code, and perhaps a key. */

/** @import { Role } from "../../net/tournament-keys.js" */

import { keyIn } from "../../net/links.js";
import { forgetPasses, keepPass, recallPass } from "../../net/tournament-keys.js";
import { tidyCode } from "../../net/tournaments.js";
import { currentPath, navigate, rewriteAddress } from "../../router.js";

export function codeInAddress() {
  const [, segment] = currentPath().split(/[/?]/);
  // Spaces and long dashes arrive escaped, and the digits of an escape are no part of the code.
  return tidyCode(segment.replace(/%[0-9a-f]{2}/gi, "")) || "-";
}

/**
 * A private link's key comes before the one on the device, and replaces it only once the server
 * has taken it: a link that was cut short must not cost anybody their place.
 * @param {string} code
 * @param {Role} role
 */
export function keyFor(code, role) {
  return keyIn(location.hash) ?? recallPass(code, role)?.key ?? null;
}

/**
 * Leaves the address safe to show and to share.
 * @param {{code: string, name: string}} tournament
 * @param {Role} role
 * @param {string} key
 */
export function acceptKey(tournament, role, key) {
  keepPass(tournament, role, key);
  rewriteAddress(currentPath());
}

/**
 * Starts the page again without it.
 * @param {string} key
 */
export function dropKey(key) {
  forgetPasses((pass) => pass.key === key);
  navigate(currentPath(), { replace: true });
}
