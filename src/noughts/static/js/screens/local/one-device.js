/** What the games on one device share: the table that they run on, and their tools. */

/** @import { BoardChoice, Variant } from "../../net/protocol.js" */
/** @import { LocalGame } from "../../play/local.js" */

import { fetchTable } from "../../net/api.js";
import { MENU, navigate } from "../../router.js";
import { common, playInstead, game as words } from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { showCard, showUnreachable } from "../notice.js";
import { rememberedBoard } from "../setup/variant-picker.js";

/** @type {Variant[]} Those that have a table, and so need no server. */
export const TABLED = ["classic", "misere"];

/** @returns {BoardChoice} The one that the address names, or else the menu's. */
export function chosenBoard() {
  const named = new URLSearchParams(location.search).get("variant");
  const variant = TABLED.find((each) => each === named);
  return variant ? { variant } : rememberedBoard();
}

/**
 * Says why a variant cannot be played here, and offers those that can.
 * @param {string} path
 * @param {{title: string, lead: string}} why
 */
export function offerTabled(path, why) {
  const offers = TABLED.map((variant, index) => {
    const play = () => navigate(`${path}?variant=${variant}`, { replace: true });
    return button(index === 0 ? "primary" : "secondary", play, playInstead(variant));
  });
  showCard(why, ...offers, linkButton("quiet", MENU, common.backToMenu));
}

/**
 * @param {Variant} variant
 * @param {AbortSignal} signal
 * @returns Null if the player has moved on, or has been told that it failed.
 */
export async function loadTable(variant, signal) {
  const table = await fetchTable(variant).catch(() => null);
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
      button("quiet", () => game.playAgain(), icon("plus"), words.newGame),
      button("quiet", resetScores, icon("replay"), words.resetScores),
    ],
  };
}
