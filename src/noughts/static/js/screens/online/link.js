/** What a game's link opens. */

import { gamePath, keyIn, tokenIn } from "../../net/links.js";
import { keepKeyInTab, keepKeyOnDevice } from "../../net/seat-keys.js";
import { rewriteAddress } from "../../router.js";
import { showNotice } from "../notice.js";
import { attend } from "./online.js";

/** @param {AbortSignal} signal */
export function show(signal) {
  const token = takeAddress();
  if (token) attend({ token }, signal);
  else showNotice("not-found", signal);
}

/** Leaves a clean invite link in the address bar, so that sharing the page gives no seat away. */
function takeAddress() {
  const token = tokenIn(location.search);
  if (!token) return null;
  const key = keyIn(location.hash);
  if (key) {
    keepKeyInTab(token, key);
    keepKeyOnDevice(token, key);
  }
  rewriteAddress(gamePath(token));
  return token;
}
