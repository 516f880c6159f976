/** The `cpu` page: plays on this device if the variant is solved, or else on the server. */

/** @import { BoardChoice } from "../../net/protocol.js" */

import { RequestError } from "../../net/api.js";
import { LocalGame } from "../../play/local.js";
import { navigate } from "../../router.js";
import { needsServer, refusal } from "../../strings.js";
import { cpuControls, createCpuGame, rememberedCpuOptions } from "../game/cpu-controls.js";
import { showGame } from "../game/game.js";
import {
  chosenBoard,
  LOCAL_VARIANTS,
  loadSolvedPositions,
  localScreenOptions,
  offerLocalVariants,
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
  let cpuOptions = rememberedCpuOptions();
  const game = new LocalGame(variant, solved, cpuOptions, signal);

  /**
   * Starts a new round at another level or on another side.
   * @param {typeof cpuOptions} next
   */
  function restart(next) {
    cpuOptions = next;
    game.restartWith(cpuOptions);
  }

  const { picker, tools } = cpuControls(game, () => cpuOptions, restart, signal);
  const extras = localScreenOptions(game);
  showGame(game, { ...extras, tools: [...tools, ...extras.tools], setting: picker }, signal);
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
    if (!signal.aborted) offerLocalVariants("cpu", needsServer(board, refusal(error.code)));
  }
}
