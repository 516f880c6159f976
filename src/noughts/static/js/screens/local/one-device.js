/** What the two pages for play on one device share. */

/** @import { BoardChoice, Variant } from "../../net/protocol.js" */
/** @import { CpuOptions } from "../../play/cpu.js" */
/** @import { SolvedPositions } from "../../play/solved-positions.js" */

import { fetchSolvedPositions, RequestError } from "../../net/api.js";
import { boardQuery } from "../../net/positions.js";
import { LocalGame } from "../../play/local.js";
import { currentPath, MENU, navigate, rewriteAddress } from "../../router.js";
import {
  common,
  leavingOneDevice,
  needsServer,
  playInstead,
  refusal,
  restarting,
  variants,
  game as words,
} from "../../strings.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { showGame } from "../game/game.js";
import { askBeforeLeaving, confirmRestart, isUnderWay } from "../game/questions.js";
import { resetScoresButton } from "../game/reset-scores.js";
import { reviewButton } from "../game/review.js";
import { menuLink, showCard, showUnreachable } from "../notice.js";
import { rememberedBoard, variantPicker } from "../setup/variant-picker.js";

/**
 * The variants whose solved positions the client has, and that so need no server.
 * @type {Variant[]}
 */
export const OFFLINE_VARIANTS = ["classic", "misere"];

/** @type {Map<Variant, SolvedPositions>} */
const fetched = new Map();

/**
 * The board to play on.
 * @returns {BoardChoice} The one that the address names, or else the menu's.
 */
export function chosenBoard() {
  const query = new URLSearchParams(location.search);
  const variant = /** @type {Variant} */ (query.get("variant"));
  if (!Object.hasOwn(variants, variant)) return rememberedBoard();
  if (variant !== "custom") return { variant };
  const [rows, columns, line] = ["rows", "columns", "line"].map((name) => Number(query.get(name)));
  // The picker corrects a size that is missing, or that the server would not take.
  return variantPicker({ start: { variant, rows, columns, line } }).read();
}

/**
 * Says why a board cannot be played just now, and offers those that need no server.
 * @param {string} page
 * @param {BoardChoice} board
 * @param {RequestError} error
 */
export function offerOfflineVariants(page, board, { code, message }) {
  const go = (/** @type {string} */ path) => () => navigate(path, { replace: true });
  showCard(
    needsServer(board, refusal(code, message)),
    button("primary", go(currentPath()), common.tryAgain),
    ...OFFLINE_VARIANTS.map((variant) =>
      button("secondary", go(addressOf(page, { variant })), playInstead(variant)),
    ),
    menuLink(),
  );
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
 * Opens a game on one device, and shows an error screen if its rules cannot be had.
 * @param {BoardChoice} board
 * @param {CpuOptions | null} cpuOptions
 * @param {AbortSignal} signal
 * @returns Null if the player has moved on, or has been told that it failed.
 */
export async function openLocalGame(board, cpuOptions, signal) {
  const page = cpuOptions ? "cpu" : "two-players";
  const address = addressOf(page, board);
  const isSolved = OFFLINE_VARIANTS.includes(board.variant);
  // Back and a reload come to the game's own address, and a link that asks for a game does not.
  const isReturn = currentPath() === address;
  try {
    const solved = isSolved ? await solvedPositions(board.variant) : null;
    const game = await LocalGame.open({ board, solved, cpuOptions }, isReturn, signal);
    if (signal.aborted) return null;
    // A reload must come back to this round, whichever variant another tab has chosen since.
    rewriteAddress(address);
    return game;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (signal.aborted) return null;
    if (isSolved) showUnreachable();
    else offerOfflineVariants(page, board, error);
    return null;
  }
}

/**
 * Shows a game on one device.
 * @param {LocalGame} game
 * @param {{picker?: HTMLElement, tools?: HTMLElement[]}} cpuControls
 * @param {AbortSignal} signal
 */
export function showLocalGame(game, { picker, tools = [] }, signal) {
  const applies = () => isUnderWay(game.view());
  askBeforeLeaving(game, { question: leavingOneDevice, applies }, signal);

  const restart = () => confirmRestart(game, restarting, () => game.playAgain(), signal);
  const newGame = button("quiet", restart, icon("plus"), words.newGame);
  const reset = resetScoresButton(game, game.savedScore, signal);

  function draw() {
    newGame.hidden = game.view().status === "ended";
  }

  game.addEventListener("change", draw, { signal });
  draw();
  const options = {
    onBack: () => navigate(MENU),
    setting: picker,
    review: reviewButton(game, signal),
    tools: [...tools, newGame, reset],
  };
  showGame(game, options, signal);
}

/**
 * The address of a page's game on one board.
 * @param {string} page
 * @param {BoardChoice} board
 */
function addressOf(page, board) {
  return `${page}?${boardQuery(board)}`;
}
