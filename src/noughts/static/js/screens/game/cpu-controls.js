/** The controls of a game against the CPU, on this device or on the server. */

/** @import { BoardChoice } from "../../net/protocol.js" */
/** @import { CpuOptions } from "../../play/cpu.js" */
/** @import { Game, CpuHelp } from "../../play/game.js" */
/** @import { Question } from "./questions.js" */

import { createGame } from "../../net/api.js";
import { gamePath } from "../../net/links.js";
import { saveSeatKeyInTab } from "../../net/seat-keys.js";
import { LEVELS } from "../../play/cpu.js";
import { hasMoved, other } from "../../play/game.js";
import { deviceStorage } from "../../storage.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { t } from "../../wording/messages.js";
import { confirmRestart } from "./questions.js";

/**
 * How a game's level and side are read and changed.
 * @typedef {object} CpuSettings
 * @property {() => CpuOptions} current
 * @property {(cpuOptions: CpuOptions) => void | Promise<void>} restart A round is played at one
 *   level and on one side, or Master could inherit a lost position.
 * @property {Question} question Asked before a restart in the middle of a round.
 */

/**
 * The move that a game is to open with, by its address: one that was found in a replay's exercise.
 * @type {Map<string, number>}
 */
export const firstMoves = new Map();

/**
 * The level and side that were last chosen.
 * @returns {CpuOptions}
 */
export function rememberedCpuOptions() {
  const level = deviceStorage.read("level");
  return {
    level: LEVELS.includes(level) ? level : "medium",
    you: deviceStorage.read("side") === "O" ? "O" : "X",
  };
}

/**
 * Saves a level and side, for the games that follow.
 * @param {CpuOptions} cpuOptions
 */
export function rememberCpuOptions({ level, you }) {
  deviceStorage.write("level", level);
  deviceStorage.write("side", you);
}

/**
 * Creates a game against the server's CPU.
 * @param {BoardChoice} board
 * @param {CpuOptions} cpuOptions
 * @param {{round: string, moves: number}} [start] A finished round's position to play on from.
 * @returns {Promise<string>} The game's address.
 */
export async function createCpuGame({ variant, rows, columns, line }, { level, you }, start) {
  const sides = you === "X" ? "host" : "guest";
  const { id, token } = await createGame({
    variant,
    rows,
    columns,
    line,
    cpu: level,
    sides,
    start,
  });
  saveSeatKeyInTab(token, id);
  return gamePath(token);
}

/**
 * The level picker, and the buttons for a hint, undo and changing sides.
 * @param {Game & CpuHelp} game
 * @param {CpuSettings} settings
 * @param {AbortSignal} signal
 */
export function cpuControls(game, { current, restart, question }, signal) {
  let isRestarting = false;
  const options = LEVELS.map((value) => html("option", { value }, t(`levels.${value}`)));
  const picker = html(
    "select",
    { class: "picker", "aria-label": t("game.cpuLevelLabel") },
    ...options,
  );
  const hint = button("quiet", () => game.askForHint(), icon("bulb"), t("game.buttons.hint"));
  const undo = button("quiet", () => game.undo(), icon("undo"), t("game.buttons.undo"));
  const swap = button("quiet", () => choose({ ...current(), you: other(current().you) }));

  /**
   * Handles a choice of level or side. Until it is confirmed, the picker shows the round's level.
   * @param {CpuOptions} cpuOptions
   */
  function choose(cpuOptions) {
    drawCpuOptions();
    if (!isRestarting) confirmRestart(game, question, () => apply(cpuOptions), signal);
  }

  /**
   * Saves a level and side, and restarts with them.
   * @param {CpuOptions} cpuOptions
   */
  async function apply(cpuOptions) {
    rememberCpuOptions(cpuOptions);
    picker.value = cpuOptions.level;
    isRestarting = true;
    await restart(cpuOptions);
    isRestarting = false;
    drawCpuOptions();
  }

  function drawCpuOptions() {
    const { level, you } = current();
    picker.value = level;
    swap.replaceChildren(markShape(other(you)), t("game.buttons.playAs", { mark: other(you) }));
  }

  function draw() {
    const view = game.view();
    const { status, playable, pending, connected, hinting } = view;
    const ready = status === "playing" && connected && pending === null && !hinting;
    setEnabled(hint, ready && playable.length > 0);
    setEnabled(undo, ready && hasMoved(view));
    for (const help of [hint, undo]) help.hidden = status === "ended";
  }

  picker.addEventListener("change", () => {
    choose({ ...current(), level: LEVELS[picker.selectedIndex] });
  });
  game.addEventListener("change", draw, { signal });
  drawCpuOptions();
  draw();
  return { picker, swap, tools: [hint, undo, swap] };
}
