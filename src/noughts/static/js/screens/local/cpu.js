/** The `cpu` page: plays on this device if the variant is solved, or else on the server. */

/** @import { BoardChoice } from "../../net/protocol.js" */
/** @import { CpuOptions } from "../../play/cpu.js" */

import { RequestError } from "../../net/api.js";
import { LocalGame } from "../../play/local.js";
import { navigate } from "../../router.js";
import { needsServer, refusal, restarting } from "../../strings.js";
import { cpuControls, createCpuGame, rememberedCpuOptions } from "../game/cpu-controls.js";
import {
  chosenBoard,
  LOCAL_VARIANTS,
  loadSolvedPositions,
  offerLocalVariants,
  showLocalGame,
} from "./one-device.js";

/**
 * Starts a game of the chosen variant.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const board = chosenBoard();
  return LOCAL_VARIANTS.includes(board.variant)
    ? playHere(board, signal)
    : playOnServer(board, signal);
}

/**
 * Shows a game against the CPU on this device.
 * @param {BoardChoice} board
 * @param {AbortSignal} signal
 */
async function playHere({ variant }, signal) {
  const solved = await loadSolvedPositions(variant, signal);
  if (!solved) return;
  const game = new LocalGame(variant, solved, rememberedCpuOptions(), signal);
  const settings = {
    current: () => /** @type {CpuOptions} */ (game.cpuOptions),
    restart: (/** @type {CpuOptions} */ next) => game.restartWith(next),
    question: restarting,
  };
  showLocalGame(game, cpuControls(game, settings, signal), signal);
}

/**
 * Creates a game against the server's CPU, and goes to it.
 * @param {BoardChoice} board
 * @param {AbortSignal} signal
 */
async function playOnServer(board, signal) {
  try {
    const path = await createCpuGame(board, rememberedCpuOptions());
    if (!signal.aborted) navigate(path, { replace: true });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (!signal.aborted)
      offerLocalVariants("cpu", needsServer(board, refusal(error.code, error.message)));
  }
}
