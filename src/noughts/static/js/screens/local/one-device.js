/** What the two pages for play on one device share. */

/** @import { BoardChoice, Variant } from "../../net/protocol.js" */
/** @import { LocalGame } from "../../play/local.js" */

import { fetchSolvedPositions } from "../../net/api.js";
import { MENU, navigate } from "../../router.js";
import { common, playInstead, game as words } from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { showCard, showUnreachable } from "../notice.js";
import { rememberedBoard } from "../setup/variant-picker.js";

/**
 * The variants that can be played on one device.
 * @type {Variant[]}
 */
export const LOCAL_VARIANTS = ["classic", "misere"];

/**
 * The variant to play.
 * @returns {BoardChoice} The one that the address names, or else the menu's.
 */
export function chosenBoard() {
  const named = new URLSearchParams(location.search).get("variant");
  const variant = LOCAL_VARIANTS.find((each) => each === named);
  return variant ? { variant } : rememberedBoard();
}

/**
 * Says why a variant cannot be played here, and offers those that can.
 * @param {string} path
 * @param {{title: string, lead: string}} why
 */
export function offerLocalVariants(path, why) {
  const offers = LOCAL_VARIANTS.map((variant, index) => {
    const play = () => navigate(`${path}?variant=${variant}`, { replace: true });
    return button(index === 0 ? "primary" : "secondary", play, playInstead(variant));
  });
  showCard(why, ...offers, linkButton("quiet", MENU, common.backToMenu));
}

/**
 * Fetches a variant's solved positions, and shows an error screen if it cannot.
 * @param {Variant} variant
 * @param {AbortSignal} signal
 * @returns Null if the player has moved on, or has been told that it failed.
 */
export async function loadSolvedPositions(variant, signal) {
  const solved = await fetchSolvedPositions(variant).catch(() => null);
  if (signal.aborted) return null;
  if (!solved) showUnreachable();
  return solved;
}

/**
 * The game screen's back button and tools for a game on one device.
 * @param {LocalGame} game
 */
export function localScreenOptions(game) {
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
