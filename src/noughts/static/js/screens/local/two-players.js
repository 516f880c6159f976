/** The `two-players` page: two people taking turns on one device. */

import { LocalGame } from "../../play/local.js";
import { onlineOnly } from "../../strings.js";
import {
  chosenBoard,
  LOCAL_VARIANTS,
  loadSolvedPositions,
  offerLocalVariants,
  showLocalGame,
} from "./one-device.js";

/**
 * Starts a game, or says that the chosen variant is only played online.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const board = chosenBoard();
  if (!LOCAL_VARIANTS.includes(board.variant))
    return offerLocalVariants("two-players", onlineOnly(board));
  const solved = await loadSolvedPositions(board.variant, signal);
  if (!solved) return;
  const game = new LocalGame(board.variant, solved, null, signal);
  showLocalGame(game, {}, signal);
}
