/** The `two-players` page: two people taking turns on one device. */

import { chosenBoard, openLocalGame, showLocalGame } from "./one-device.js";

/**
 * Starts a game of the chosen variant.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const game = await openLocalGame(chosenBoard(), null, signal);
  if (game) showLocalGame(game, {}, signal);
}
