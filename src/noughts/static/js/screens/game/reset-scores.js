/** The button that resets a score which this browser keeps. */

/** @import { Game } from "../../play/game.js" */
/** @import { SavedScore } from "../../play/saved-score.js" */

import { resettingScores, game as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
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
    toast(words.scoresReset);
  }
  const ask = () => confirmWhile(game, () => true, resettingScores, reset, signal);
  return button("quiet", ask, icon("replay"), words.resetScores);
}
