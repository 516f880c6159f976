/** What the two pages for play on one device share. */

/** @import { BoardChoice, Variant } from "../../net/protocol.js" */
/** @import { LocalGame } from "../../play/local.js" */
/** @import { SolvedPositions } from "../../play/solved-positions.js" */

import { fetchSolvedPositions } from "../../net/api.js";
import { MENU, navigate, rewriteAddress } from "../../router.js";
import { common, leavingOneDevice, playInstead, restarting, game as words } from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { showGame } from "../game/game.js";
import { askBeforeLeaving, confirmRestart, isUnderWay } from "../game/questions.js";
import { resetScoresButton } from "../game/reset-scores.js";
import { showCard, showUnreachable } from "../notice.js";
import { rememberedBoard } from "../setup/variant-picker.js";

/**
 * The variants that can be played on one device.
 * @type {Variant[]}
 */
export const LOCAL_VARIANTS = ["classic", "misere"];

/** @type {Map<Variant, SolvedPositions>} */
const fetched = new Map();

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
 * A variant's solved positions. They are fetched once, and then need no server.
 * @param {Variant} variant
 */
export async function solvedPositions(variant) {
  const solved = fetched.get(variant) ?? (await fetchSolvedPositions(variant));
  fetched.set(variant, solved);
  return solved;
}

/**
 * Fetches a variant's solved positions, and shows an error screen if it cannot.
 * @param {Variant} variant
 * @param {AbortSignal} signal
 * @returns Null if the player has moved on, or has been told that it failed.
 */
export async function loadSolvedPositions(variant, signal) {
  const solved = await solvedPositions(variant).catch(() => null);
  if (signal.aborted) return null;
  if (!solved) showUnreachable();
  return solved;
}

/**
 * Shows a game on one device.
 * @param {LocalGame} game
 * @param {{picker?: HTMLElement, tools?: HTMLElement[]}} cpuControls
 * @param {AbortSignal} signal
 */
export function showLocalGame(game, { picker, tools = [] }, signal) {
  const { mode, settings } = game.view();
  // A reload must come back to this round, whichever variant another tab has chosen since.
  rewriteAddress(`${mode}?variant=${settings.variant}`);
  const applies = () => isUnderWay(game.view());
  askBeforeLeaving(game, { question: leavingOneDevice, applies }, signal);

  const restart = () => confirmRestart(game, restarting, () => game.playAgain(), signal);
  const newGame = button("quiet", restart, icon("plus"), words.newGame);
  const reset = resetScoresButton(game, game.savedScore, signal);
  const onBack = () => navigate(MENU);
  showGame(game, { onBack, setting: picker, tools: [...tools, newGame, reset] }, signal);
}
