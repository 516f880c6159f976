/** The screen for a game against the server's CPU. It looks like one on this device. */

/** @import { CpuOptions } from "../../play/cpu.js" */
/** @import { OnlineGame } from "../../play/online.js" */

import { RequestError } from "../../net/api.js";
import { MENU, navigate } from "../../router.js";
import { refusal, resigningToCpu } from "../../strings.js";
import { toast } from "../../ui/messages.js";
import { cpuControls, createCpuGame } from "../game/cpu-controls.js";
import { showGame } from "../game/game.js";
import { resignOrReplay } from "../game/resign.js";

/**
 * Shows the game screen with the CPU's controls.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showGameVsCpu(game, signal) {
  function cpuOptions() {
    const { settings, you } = game.view();
    return /** @type {CpuOptions} */ ({ level: settings.cpu, you });
  }

  /**
   * Goes to another screen. The game is kept for the menu only if the player has moved in this
   * round.
   * @param {string} path
   * @param {{replace?: boolean}} [options]
   */
  async function leaveFor(path, options) {
    const { status, board, you } = game.view();
    if (status !== "playing" || !board.includes(you)) await game.seat.leave();
    if (!signal.aborted) navigate(path, options);
  }

  /**
   * Replaces this game with one at another level or on another side.
   * @param {CpuOptions} next
   */
  async function restart(next) {
    try {
      await leaveFor(await createCpuGame(game.view().settings, next), { replace: true });
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      toast(refusal(error.code));
    }
  }

  const { picker, tools } = cpuControls(game, cpuOptions, restart, signal);
  const { resign, replay } = resignOrReplay(game, resigningToCpu, signal);
  const onBack = () => leaveFor(MENU);
  showGame(game, { setting: picker, tools: [...tools, resign, replay], onBack }, signal);
}
