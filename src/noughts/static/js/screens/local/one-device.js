/** What the two pages for play on one device share. */

/** @import { BoardChoice, Variant } from "../../net/protocol.js" */
/** @import { CpuOptions } from "../../play/cpu.js" */
/** @import { SolvedPositions } from "../../play/solved-positions.js" */

import { fetchSolvedPositions, RequestError } from "../../net/api.js";
import { boardQuery } from "../../net/positions.js";
import { LocalGame } from "../../play/local.js";
import { currentPath, MENU, navigate, rewriteAddress } from "../../router.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t, tGroup } from "../../wording/messages.js";
import { showGame } from "../game/game.js";
import { askBeforeLeaving, confirmRestart, isUnderWay } from "../game/questions.js";
import { resetScoresButton } from "../game/reset-scores.js";
import { reviewButton } from "../game/review.js";
import { menuLink, showCard, showUnreachable } from "../notice.js";
import { rememberedBoard, VARIANTS, variantPicker } from "../setup/variant-picker.js";

/** The variants whose solved positions the client has, and that so need no server. */
export const OFFLINE_VARIANTS = /** @type {const} */ (["classic", "misere"]);

/** @type {Map<Variant, SolvedPositions>} */
const fetched = new Map();

/**
 * Whether a variant can be played with no server.
 * @param {Variant} variant
 */
export function playsOffline(variant) {
  return OFFLINE_VARIANTS.some((each) => each === variant);
}

/**
 * The board to play on.
 * @returns {BoardChoice} The one that the address names, or else the menu's.
 */
export function chosenBoard() {
  const query = new URLSearchParams(location.search);
  const variant = /** @type {Variant} */ (query.get("variant"));
  if (!VARIANTS.includes(variant)) return rememberedBoard();
  if (variant !== "custom") return { variant };
  const [rows, columns, line] = ["rows", "columns", "line"].map((name) => Number(query.get(name)));
  // The picker corrects a size that is missing, or that the server would not take.
  return variantPicker({ start: { variant, rows, columns, line } }).read();
}

/**
 * Says why a variant cannot be played just now, and offers those that need no server.
 * @param {string} page
 * @param {Variant} variant One that does not play offline.
 * @param {RequestError} error
 */
export function offerOfflineVariants(page, variant, { message }) {
  const wanted = /** @type {Exclude<Variant, (typeof OFFLINE_VARIANTS)[number]>} */ (variant);
  const go = (/** @type {string} */ path) => () => navigate(path, { replace: true });
  showCard(
    {
      title: t(`oneDevice.needsServer.${wanted}`),
      lead: `${message} ${t("oneDevice.offlineVariants")}`,
    },
    button("primary", go(currentPath()), t("common.tryAgain")),
    ...OFFLINE_VARIANTS.map((other) =>
      button(
        "secondary",
        go(addressOf(page, { variant: other })),
        t(`oneDevice.playInstead.${other}`),
      ),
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
  const { variant } = board;
  // Back and a reload come to the game's own address, and a link that asks for a game does not.
  const isReturn = currentPath() === address;
  try {
    const solved = playsOffline(variant) ? await solvedPositions(variant) : null;
    const game = await LocalGame.open({ board, solved, cpuOptions }, isReturn, signal);
    if (signal.aborted) return null;
    // A reload must come back to this round, whichever variant another tab has chosen since.
    rewriteAddress(address);
    return game;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (signal.aborted) return null;
    if (playsOffline(variant)) showUnreachable();
    else offerOfflineVariants(page, variant, error);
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
  askBeforeLeaving(game, { question: tGroup("oneDevice.leaving"), applies }, signal);

  const restart = () =>
    confirmRestart(game, tGroup("oneDevice.restarting"), () => game.playAgain(), signal);
  const newGame = button("quiet", restart, icon("plus"), t("game.buttons.newGame"));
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
