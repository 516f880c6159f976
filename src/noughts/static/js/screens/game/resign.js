/** Resigning an online round, and the dialog that asks first. */

/** @import { OnlineGame } from "../../play/online.js" */

import { replayPath } from "../../net/history.js";
import { MENU, urlOf } from "../../router.js";
import { match as words } from "../../strings.js";
import { button, linkButton, setEnabled } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @typedef {{title: string, lead: string, stay: string, confirm: string}} Question */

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
    setEnabled(resign, view.status === "playing" && view.connected);
    const focused = [resign, replay].some((tool) => tool === document.activeElement);
    resign.hidden = view.roundId !== null;
    replay.hidden = view.roundId === null;
    if (view.roundId) replay.href = urlOf(replayPath(view.roundId)).href;
    // Focus would vanish with the one that goes.
    if (focused) (resign.hidden ? replay : resign).focus();
  }

  game.addEventListener("change", draw, { signal });
  draw();
  return { resign, replay };
}

/**
 * Asks before an action that gives up the round. The dialog closes when the round ends.
 * @param {OnlineGame} game
 * @param {Question} question
 * @param {() => void} act
 * @param {AbortSignal} signal
 */
export function confirmDuringRound(game, question, act, signal) {
  const { round } = game.view();
  const stay = button("primary", () => dialog.close(), question.stay);
  const choices = html("div", { class: "row" }, stay, button("secondary", act, question.confirm));
  const dialog = openDialog(question, [choices], signal);
  const closeIfOutdated = () => {
    const view = game.view();
    if (view.status !== "playing" || view.round !== round) dialog.close();
  };
  game.addEventListener("change", closeIfOutdated);
  dialog.addEventListener("close", () => game.removeEventListener("change", closeIfOutdated));
}
