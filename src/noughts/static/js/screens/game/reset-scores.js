/** The button that resets a score which this browser keeps. */

/** @import { Game } from "../../play/game.js" */
/** @import { SavedScore } from "../../play/saved-score.js" */

import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { t, tGroup } from "../../wording/messages.js";
import { confirmWhile } from "./questions.js";

/**
 * The Reset Scores button, which asks first.
 * @param {Game} game
 * @param {SavedScore} score
 * @param {AbortSignal} signal
 */
export function resetScoresButton(game, score, signal) {
  function reset() {
    score.reset();
    game.dispatchEvent(new Event("change"));
    toast(t("game.scoresReset"));
  }
  const ask = () => confirmWhile(game, () => true, tGroup("game.resettingScores"), reset, signal);
  return button("quiet", ask, icon("replay"), t("game.buttons.resetScores"));
}
