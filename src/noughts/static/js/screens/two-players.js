/** Two people taking turns on one device. */

import { LocalGame } from "../play/local.js";
import { showGame } from "./game.js";
import { loadTable, localExtras } from "./one-device.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const table = await loadTable(signal);
  if (!table) return;
  const game = new LocalGame(table, null, signal);
  showGame(game, localExtras(game), signal);
}
