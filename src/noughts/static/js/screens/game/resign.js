/** Resigning an online round. */

/** @import { OnlineGame } from "../../play/online.js" */
/** @import { Question } from "./questions.js" */

import { replayPath } from "../../net/history.js";
import { MENU, urlOf } from "../../router.js";
import { match as words } from "../../strings.js";
import { button, linkButton, setEnabled } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { confirmDuringRound } from "./questions.js";

/**
 * Two buttons that share one spot: Resign during a round, and Replay after it.
 * @param {OnlineGame} game
 * @param {Question} question
 * @param {AbortSignal} signal
 */
export function resignOrReplay(game, question, signal) {
  const ask = () => confirmDuringRound(game, question, () => game.resign(), signal);
  const resign = button("quiet", ask, icon("flag"), words.resign);
  const replay = linkButton("quiet", MENU, icon("replay"), words.replay);

  function draw() {
    const view = game.view();
    setEnabled(resign, view.status === "playing" && !view.resigning);
    resign.hidden = view.roundId !== null;
    replay.hidden = view.roundId === null;
    if (view.roundId) replay.href = urlOf(replayPath(view.roundId)).href;
  }

  game.addEventListener("change", draw, { signal });
  draw();
  return { resign, replay };
}
