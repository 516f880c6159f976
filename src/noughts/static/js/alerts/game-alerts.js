/** The alerts of the online game on screen: its sounds, and its part in the waiting count. */

/** @import { OnlineGame } from "../play/online.js" */
/** @import { Alert } from "./sounds.js" */

import { other } from "../play/game.js";
import { setShownGame } from "./notifications.js";
import { playAlert, unlockAudioOnTap } from "./sounds.js";
import { setGameWaiting } from "./waiting-count.js";

/** @typedef {ReturnType<OnlineGame["view"]>} View */
/** @typedef {Pick<View, "status" | "round" | "revision">} Progress */

/** @type {Progress} */
const NOT_STARTED = { status: "waiting", round: 0, revision: 0 };

/**
 * Alerts a player to the start of a round, their turn and the result. What the game looked like
 * when it was opened is no news, so call this as soon as it is made, or the start will be missed.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function alertOnChanges(game, signal) {
  /** @type {Progress | null} */
  let before = null;

  function update() {
    if (game.phase === "pairing") before = NOT_STARTED;
    if (game.phase !== "inviting" && game.phase !== "matched") return;
    const view = game.view();
    const { token, you, mode, round, revision } = view;
    if (!you) return;
    setShownGame(token);
    // The CPU answers at once and never minds waiting, as it does on one device.
    if (mode === "cpu") return;
    setGameWaiting(token, needsYou(view));
    const alert = before && alertFor(before, view);
    if (alert) playAlert(alert, `${token} ${round} ${revision} ${view.status}`);
    before = view;
  }

  unlockAudioOnTap(signal);
  game.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => setShownGame(null));
  update();
}

/**
 * The alert that a change deserves, if any.
 * @param {Progress} before
 * @param {View} view
 * @returns {Alert | null}
 */
function alertFor(before, { status, round, revision, turn, you, result }) {
  const isNewStage = status !== before.status || round !== before.round;
  if (status === "playing") {
    if (isNewStage) return "start";
    return turn === you && revision > before.revision ? "turn" : null;
  }
  if (!isNewStage || !result) return null;
  if (result === "draw") return "drawn";
  return result === you ? "won" : "lost";
}

/**
 * Whether a game waits for this player, by the rule that the server's overview uses.
 * @param {View} view
 */
function needsYou({ status, turn, you, offer, drawOffer, absence, settings }) {
  const opponent = you && other(you);
  if (status === "playing") return turn === you || drawOffer === opponent;
  return offer === opponent && (!absence || Boolean(settings.correspondence));
}
