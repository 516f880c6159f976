/** Sending a challenge. */

/** @import { Settings } from "../../net/wire.d.ts" */

import { gamePath } from "../../net/links.js";
import { createChallenge } from "../../net/opponents.js";
import { saveSeatKeyInTab } from "../../net/seat-keys.js";
import { navigate } from "../../router.js";

/**
 * Creates a challenge and goes to its waiting screen. It rejects with a `RequestError`.
 * @param {Parameters<typeof createChallenge>[0]} target
 * @param {Settings} settings
 * @param {AbortSignal} signal The screen's: a late answer must not pull the player off another.
 */
export async function sendChallenge(target, settings, signal) {
  const { id, token } = await createChallenge(target, settings);
  saveSeatKeyInTab(token, id);
  if (!signal.aborted) navigate(gamePath(token));
}
