/** A game against the server's CPU, which looks like one on the device. */

/** @import { Lineup } from "../../play/cpu.js" */
/** @import { OnlineGame } from "../../play/online.js" */

import { RequestError } from "../../net/api.js";
import { MENU, navigate } from "../../router.js";
import { refusal, resigningToCpu } from "../../strings.js";
import { toast } from "../../ui/messages.js";
import { cpuControls, createCpuGame } from "../game/cpu-controls.js";
import { showGame } from "../game/game.js";
import { resignOrReplay } from "../game/resign.js";

/**
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showCpuMatch(game, signal) {
  function lineup() {
    const { settings, you } = game.view();
    return /** @type {Lineup} */ ({ level: settings.cpu, you });
  }

  /**
   * The CPU will wait, so a round that the player has begun stays on the menu. Nothing else does.
   * @param {string} path
   * @param {{replace?: boolean}} [options]
   */
  async function moveOn(path, options) {
    const { status, board, you } = game.view();
    if (status !== "playing" || !board.includes(you)) await game.seat.leave();
    if (!signal.aborted) navigate(path, options);
  }

  /** @param {Lineup} next */
  async function restart(next) {
    try {
      await moveOn(await createCpuGame(game.view().settings, next), { replace: true });
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      toast(refusal(error.code));
    }
  }

  const { picker, tools } = cpuControls(game, lineup, restart, signal);
  const { resign, replay } = resignOrReplay(game, resigningToCpu, signal);
  const onBack = () => moveOn(MENU);
  showGame(game, { setting: picker, tools: [...tools, resign, replay], onBack }, signal);
}
