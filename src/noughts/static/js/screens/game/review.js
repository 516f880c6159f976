/** The Review control that follows a round, and opens its replay. */

/** @import { LocalGame } from "../../play/local.js" */
/** @import { OnlineGame } from "../../play/online.js" */

import { RequestError } from "../../net/api.js";
import { storeRound } from "../../net/device-rounds.js";
import { replayPath } from "../../net/history.js";
import { MENU, navigate, urlOf } from "../../router.js";
import { linkButton } from "../../ui/controls.js";
import { toast } from "../../ui/messages.js";
import { requestButton } from "../../ui/request-button.js";
import { t } from "../../wording/messages.js";

/**
 * Review for a round on the server. It is hidden after a void round, which has no replay.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function reviewLink(game, signal) {
  const link = linkButton(
    game.view().you ? "secondary" : "primary",
    MENU,
    t("game.buttons.review"),
  );

  function draw() {
    const { roundId } = game.view();
    link.hidden = roundId === null;
    if (roundId) link.href = urlOf(replayPath(roundId)).href;
  }

  game.addEventListener("change", draw, { signal });
  draw();
  return link;
}

/**
 * Review for a round on this device, which the server must be given first.
 * @param {LocalGame} game
 * @param {AbortSignal} signal
 */
export function reviewButton(game, signal) {
  async function review() {
    const round = game.finishedRound;
    if (!round) return;
    try {
      const id = await storeRound(round);
      // A late answer must not pull the player out of the next round, or off another screen.
      if (!signal.aborted && game.finishedRound?.nonce === round.nonce) navigate(replayPath(id));
    } catch (error) {
      if (!(error instanceof RequestError && error.code === "unreachable")) throw error;
      if (!signal.aborted) toast(t("game.reviewNeedsServer"));
    }
  }

  return requestButton("secondary", review, t("game.buttons.review"));
}
