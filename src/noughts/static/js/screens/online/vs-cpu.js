/** The screen for a game against the server's CPU. It looks like one on this device. */

/** @import { CpuOptions } from "../../play/cpu.js" */
/** @import { OnlineGame } from "../../play/online.js" */

import { RequestError } from "../../net/api.js";
import { SavedScore } from "../../play/saved-score.js";
import { currentPath, guardLeaving, MENU, navigate } from "../../router.js";
import { toast } from "../../ui/messages.js";
import { t, tGroup } from "../../wording/messages.js";
import { cpuControls, createCpuGame, firstMoves } from "../game/cpu-controls.js";
import { showGame } from "../game/game.js";
import { isUnderWay } from "../game/questions.js";
import { resetScoresButton } from "../game/reset-scores.js";
import { resignButton } from "../game/resign.js";
import { reviewLink } from "../game/review.js";

/**
 * A change of level or side makes a new game, with a new screen. This hands the focus over to it.
 * @type {{path: string, control: "picker" | "swap"} | null}
 */
let handover = null;

/**
 * Shows the game screen with the CPU's controls.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showGameVsCpu(game, signal) {
  const { settings } = game.view();
  // Rounds from a position of an earlier one are practice, and have only the game's own score.
  const score = settings.start ? null : new SavedScore("cpu", settings);

  /** The game with this browser's score, which carries on from one level or side to the next. */
  function view() {
    const own = game.view();
    return { ...own, ...score?.read(own) };
  }

  function current() {
    return /** @type {CpuOptions} */ ({ level: settings.cpu, you: game.view().you });
  }

  /** Whether there is nothing to keep on the menu: the player has not moved in a round in play. */
  const isDisposable = () => !isUnderWay(game.view());

  /**
   * Replaces this game with one at another level or on another side.
   * @param {CpuOptions} next
   */
  async function restart(next) {
    try {
      const path = await createCpuGame(settings, next, settings.start);
      handover = { path, control: next.you === current().you ? "picker" : "swap" };
      if (isDisposable()) await game.seat.leave();
      if (!signal.aborted) navigate(path, { replace: true });
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      toast(error.message);
    }
  }

  signal.addEventListener(
    "abort",
    () => game.view().resigning && toast(t("game.leavingUnconfirmed")),
  );
  guardLeaving({ applies: isDisposable, ask: (go) => game.seat.leave().then(go) }, signal);
  const count = () => score?.addGame(game.view());
  game.addEventListener("change", count, { signal });
  count();
  const controls = cpuControls(
    game,
    { current, restart, question: tGroup("online.restartingVsCpu") },
    signal,
  );
  const tools = [...controls.tools, resignButton(game, tGroup("online.resigningToCpu"), signal)];
  if (score) tools.push(resetScoresButton(game, score, signal));
  const review = reviewLink(game, signal);
  const onBack = () => navigate(MENU);
  showGame(game, { view, setting: controls.picker, tools, review, onBack }, signal);
  if (handover?.path === currentPath()) controls[handover.control].focus();
  handover = null;
  const firstMove = firstMoves.get(currentPath());
  firstMoves.clear();
  if (firstMove !== undefined) game.play(firstMove);
}
