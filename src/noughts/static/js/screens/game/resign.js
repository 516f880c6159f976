/** Resigning an online round. */

/** @import { OnlineGame } from "../../play/online.js" */
/** @import { Question } from "./questions.js" */

import { button, setEnabled } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../wording/messages.js";
import { confirmDuringRound } from "./questions.js";

/**
 * The Resign button, which asks first. It is hidden once the round is over.
 * @param {OnlineGame} game
 * @param {Question} question
 * @param {AbortSignal} signal
 */
export function resignButton(game, question, signal) {
  const ask = () => confirmDuringRound(game, question, () => game.resign(), signal);
  const resign = button("quiet", ask, icon("flag"), t("game.buttons.resign"));

  function draw() {
    const { status, resigning } = game.view();
    setEnabled(resign, status === "playing" && !resigning);
    resign.hidden = status === "ended";
  }

  game.addEventListener("change", draw, { signal });
  draw();
  return resign;
}
