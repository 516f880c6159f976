/** The screen behind a game's link. */

import { gamePath, keyIn, tokenIn } from "../../net/links.js";
import { saveSeatKeyInTab, saveSeatKeyOnDevice } from "../../net/seat-keys.js";
import { rewriteAddress } from "../../router.js";
import { showNotice } from "../notice.js";
import { openOnlineGame } from "./online.js";

/**
 * Opens the game that the address names.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const token = takeAddress();
  if (token) openOnlineGame({ token }, signal);
  else showNotice("not-found", signal);
}

/**
 * Returns the address's token. Its key is saved and removed, so that sharing the page gives no seat
 * away.
 */
function takeAddress() {
  const token = tokenIn(location.search);
  if (!token) return null;
  const key = keyIn(location.hash);
  if (key) {
    saveSeatKeyInTab(token, key);
    saveSeatKeyOnDevice(token, key);
  }
  rewriteAddress(gamePath(token));
  return token;
}
