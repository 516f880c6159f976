/** Going away from a slow game: for now, which is normal, or for good. */

/** @import { OnlineGame } from "../../play/online.js" */

import { guardLeaving, MENU, navigate } from "../../router.js";
import { toast } from "../../ui/messages.js";
import { t, tGroup } from "../../wording/messages.js";
import { confirmWhile } from "../game/questions.js";

/**
 * Holds the player on the screen while a move or a resignation is not stored, and lets them go on
 * as soon as it is. At any other time leaving asks nothing.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function guardUnsavedMove(game, signal) {
  const applies = () => game.view().pending !== null || game.view().resigning;

  /** @param {() => void} go */
  function ask(go) {
    const { pending, resigning, you } = game.view();
    const question = resigning ? tGroup("online.unsavedResignation") : tGroup("online.unsavedMove");
    const dialog = confirmWhile(game, applies, question, go, signal);
    dialog.addEventListener("close", () => {
      // A refused move, or the end of the round, is worth staying to see.
      const { board, status } = game.view();
      if (pending !== null && board[pending] === you && status === "playing") go();
    });
  }

  /** @param {BeforeUnloadEvent} event */
  function askBeforeUnload(event) {
    if (!applies()) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 asks only for this.
  }

  guardLeaving({ applies, ask }, signal);
  addEventListener("beforeunload", askBeforeUnload, { signal });
}

/**
 * Asks whether to leave the series for good, and does so on a yes.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function askToLeaveForGood(game, signal) {
  const { status } = game.view();
  const question =
    status === "playing" ? tGroup("online.leavingSlowRound") : tGroup("online.leavingSlowSeries");

  async function leave() {
    const confirmed = await game.seat.leave();
    if (signal.aborted) return;
    // Opening the game again takes the seat back, so Back must not lead to it.
    navigate(MENU, { replace: true });
    if (!confirmed) toast(t("game.leavingUnconfirmed"));
  }

  confirmWhile(game, () => game.view().status === status, question, leave, signal);
}
