/** Two people taking turns on one device. */

import { LocalGame } from "../../play/local.js";
import { onlineOnly } from "../../strings.js";
import { showGame } from "../game/game.js";
import { chosenBoard, loadTable, localExtras, offerTabled, TABLED } from "./one-device.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const board = chosenBoard();
  if (!TABLED.includes(board.variant)) return offerTabled("two-players", onlineOnly(board));
  const table = await loadTable(board.variant, signal);
  if (!table) return;
  const game = new LocalGame(board.variant, table, null, signal);
  showGame(game, localExtras(game), signal);
}
