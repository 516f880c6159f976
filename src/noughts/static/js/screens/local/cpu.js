/** The `cpu` page: plays on this device if the variant is solved, or else on the server. */

/** @import { BoardChoice } from "../../net/protocol.js" */
/** @import { CpuOptions } from "../../play/cpu.js" */

import { RequestError } from "../../net/api.js";
import { LEVELS } from "../../play/cpu.js";
import { navigate } from "../../router.js";
import { tGroup } from "../../wording/messages.js";
import {
  cpuControls,
  createCpuGame,
  rememberCpuOptions,
  rememberedCpuOptions,
} from "../game/cpu-controls.js";
import {
  chosenBoard,
  offerOfflineVariants,
  openLocalGame,
  playsOffline,
  showLocalGame,
} from "./one-device.js";

/**
 * Starts a game of the chosen variant.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const board = chosenBoard();
  const named = cpuOptionsInAddress();
  if (named) rememberCpuOptions(named);
  return playsOffline(board.variant) ? playHere(board, named, signal) : playOnServer(board, signal);
}

/**
 * The level and side that the address names, or null if it names neither.
 * @returns {CpuOptions | null} With the one last chosen, for either that is left out.
 */
function cpuOptionsInAddress() {
  const query = new URLSearchParams(location.search);
  const level = LEVELS.find((each) => each === query.get("level"));
  const you = /** @type {const} */ (["X", "O"]).find((each) => each === query.get("side"));
  const last = rememberedCpuOptions();
  return level || you ? { level: level ?? last.level, you: you ?? last.you } : null;
}

/**
 * Shows a game against the CPU on this device.
 * @param {BoardChoice} board
 * @param {CpuOptions | null} named They ask for a new round, since a resumed one keeps its own.
 * @param {AbortSignal} signal
 */
async function playHere(board, named, signal) {
  const game = await openLocalGame(board, rememberedCpuOptions(), signal);
  if (!game) return;
  if (named) game.restartWith(named);
  const settings = {
    current: () => /** @type {CpuOptions} */ (game.cpuOptions),
    restart: (/** @type {CpuOptions} */ next) => game.restartWith(next),
    question: tGroup("oneDevice.restarting"),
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
    if (!signal.aborted) offerOfflineVariants("cpu", board.variant, error);
  }
}
