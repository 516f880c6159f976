/** A game against the CPU: on this device if it has the variant's table, or else on the server. */

/** @import { BoardChoice } from "../../net/protocol.js" */

import { RequestError } from "../../net/api.js";
import { LocalGame } from "../../play/local.js";
import { navigate } from "../../router.js";
import { needsServer, refusal } from "../../strings.js";
import { cpuControls, createCpuGame, rememberedLineup } from "../game/cpu-controls.js";
import { showGame } from "../game/game.js";
import { chosenBoard, loadTable, localExtras, offerTabled, TABLED } from "./one-device.js";

/** @param {AbortSignal} signal */
export function show(signal) {
  const board = chosenBoard();
  return TABLED.includes(board.variant) ? playHere(board, signal) : playOnServer(board, signal);
}

/**
 * @param {BoardChoice} board
 * @param {AbortSignal} signal
 */
async function playHere({ variant }, signal) {
  const table = await loadTable(variant, signal);
  if (!table) return;
  let lineup = rememberedLineup();
  const game = new LocalGame(variant, table, lineup, signal);

  /** @param {typeof lineup} next */
  function restart(next) {
    lineup = next;
    game.restartWith(lineup);
  }

  const { picker, tools } = cpuControls(game, () => lineup, restart, signal);
  const extras = localExtras(game);
  showGame(game, { ...extras, tools: [...tools, ...extras.tools], setting: picker }, signal);
}

/**
 * @param {BoardChoice} board
 * @param {AbortSignal} signal
 */
async function playOnServer(board, signal) {
  try {
    const path = await createCpuGame(board, rememberedLineup());
    if (!signal.aborted) navigate(path, { replace: true });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (!signal.aborted) offerTabled("cpu", needsServer(board, refusal(error.code)));
  }
}
