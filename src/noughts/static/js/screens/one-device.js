/** What the games on one device share: the table that they run on, and their tools. */

/** @import { LocalGame } from "../play/local.js" */

import { fetchTable } from "../net/api.js";
import { MENU, navigate } from "../router.js";
import { game as words } from "../strings.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/messages.js";
import { showUnreachable } from "./notice.js";

/**
 * @param {AbortSignal} signal
 * @returns Null if the player has moved on, or has been told that it failed.
 */
export async function loadTable(signal) {
  const table = await fetchTable().catch(() => null);
  if (signal.aborted) return null;
  if (!table) showUnreachable();
  return table;
}

/** @param {LocalGame} game */
export function localExtras(game) {
  const resetScores = () => {
    game.resetScores();
    toast(words.scoresReset);
  };
  return {
    onBack: () => navigate(MENU),
    tools: [
      button("quiet", () => game.playAgain(), words.newGame),
      button("quiet", resetScores, words.resetScores),
    ],
  };
}
