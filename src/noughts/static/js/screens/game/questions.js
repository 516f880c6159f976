/** The questions that are asked before a round is given up, whichever way that is done. */

/** @import { Game, View } from "../../play/game.js" */

import { hasMoved } from "../../play/game.js";
import { guardLeaving } from "../../router.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { toast } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";

/** @typedef {{title: string, lead: string, stay: string, confirm: string}} Question */

/**
 * What leaving a game's screen costs.
 * @typedef {object} Stakes
 * @property {Question} question
 * @property {() => boolean} applies Whether there is anything to lose just now.
 * @property {() => Promise<boolean>} [giveUp] Tells the server, once the player has said yes. It
 *   resolves to whether the server answered.
 */

/**
 * Asks a question before the player leaves this screen, by Menu, a link or the browser's Back.
 * @param {Game} game
 * @param {Stakes} stakes
 * @param {AbortSignal} signal
 */
export function askBeforeLeaving(game, { question, applies, giveUp }, signal) {
  /** @param {() => void} go */
  function ask(go) {
    const leave = async () => {
      if ((await giveUp?.()) === false) toast(t("game.leavingUnconfirmed"));
      go();
    };
    confirmWhile(game, applies, question, leave, signal);
  }
  guardLeaving({ applies, ask }, signal);
}

/**
 * Asks before an action that gives up the round. The dialog closes when the round ends.
 * @param {Game} game
 * @param {Question} question
 * @param {() => void} act
 * @param {AbortSignal} signal
 */
export function confirmDuringRound(game, question, act, signal) {
  const { round } = game.view();
  const goesOn = () => game.view().status === "playing" && game.view().round === round;
  confirmWhile(game, goesOn, question, act, signal);
}

/**
 * Starts a round in place of this one, and asks first if that would cost a move.
 * @param {Game} game
 * @param {Question} question
 * @param {() => void} restart
 * @param {AbortSignal} signal
 */
export function confirmRestart(game, question, restart, signal) {
  if (isUnderWay(game.view())) confirmDuringRound(game, question, restart, signal);
  else restart();
}

/**
 * Whether somebody at this device has moved in a round that is not over.
 * @param {View} view
 */
export function isUnderWay(view) {
  return view.status === "playing" && hasMoved(view);
}

/**
 * Asks a question, and acts if the answer is yes.
 * @param {Game} game
 * @param {() => boolean} applies The dialog closes when a change of the game makes this false.
 * @param {Question} question
 * @param {() => void} act
 * @param {AbortSignal} signal
 * @returns {HTMLDialogElement}
 */
export function confirmWhile(game, applies, question, act, signal) {
  const confirm = () => {
    dialog.close();
    act();
  };
  const stay = button("primary", () => dialog.close(), question.stay);
  const proceed = button("secondary", confirm, question.confirm);
  const dialog = openDialog(question, [html("div", { class: "stack" }, stay, proceed)], signal);
  const closeIfOutdated = () => applies() || dialog.close();
  game.addEventListener("change", closeIfOutdated);
  dialog.addEventListener("close", () => game.removeEventListener("change", closeIfOutdated));
  return dialog;
}
