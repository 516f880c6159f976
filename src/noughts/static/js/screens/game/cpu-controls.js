/** What a game against the CPU adds to the screen, on this device or on the server. */

/** @import { BoardChoice } from "../../net/protocol.js" */
/** @import { Lineup } from "../../play/cpu.js" */
/** @import { Game, Help } from "../../play/game.js" */

import { createGame } from "../../net/api.js";
import { gamePath } from "../../net/links.js";
import { keepKeyInTab } from "../../net/seat-keys.js";
import { LEVELS } from "../../play/cpu.js";
import { other } from "../../play/game.js";
import { deviceShelf } from "../../storage.js";
import { game as words } from "../../strings.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";

/** @returns {Lineup} */
export function rememberedLineup() {
  const level = deviceShelf.read("level");
  return {
    level: LEVELS.includes(level) ? level : "medium",
    you: deviceShelf.read("side") === "O" ? "O" : "X",
  };
}

/**
 * Has the server make a game against its CPU.
 * @param {BoardChoice} board
 * @param {Lineup} lineup
 * @returns {Promise<string>} The game's address.
 */
export async function createCpuGame({ variant, rows, columns, line }, { level, you }) {
  const terms = { cpu: level, sides: you === "X" ? "host" : "guest" };
  const { id, token } = await createGame({ variant, rows, columns, line, ...terms });
  keepKeyInTab(token, id);
  return gamePath(token);
}

/**
 * @param {Game & Help} game
 * @param {() => Lineup} current
 * @param {(lineup: Lineup) => void | Promise<void>} restart A round is played at one level and on
 *   one side, or Master could inherit a lost position.
 * @param {AbortSignal} signal
 */
export function cpuControls(game, current, restart, signal) {
  const options = LEVELS.map((value) => html("option", { value }, words.levels[value]));
  const picker = html("select", { class: "picker", "aria-label": words.level }, ...options);
  const hint = button("quiet", () => game.askForHint(), icon("bulb"), words.hint);
  const undo = button("quiet", () => game.undo(), icon("undo"), words.undo);
  const swap = button("quiet", () => choose({ ...current(), you: other(current().you) }));

  /** @param {Lineup} lineup */
  async function choose(lineup) {
    deviceShelf.write("level", lineup.level);
    deviceShelf.write("side", lineup.you);
    await restart(lineup);
    drawLineup();
  }

  function drawLineup() {
    const { level, you } = current();
    picker.value = level;
    swap.replaceChildren(markShape(other(you)), words.playAs(other(you)));
  }

  function draw() {
    const { status, board, you, playable, pending, connected, hinting } = game.view();
    const ready = status === "playing" && connected && pending === null && !hinting;
    setEnabled(hint, ready && playable.length > 0);
    setEnabled(undo, ready && board.includes(you));
  }

  picker.addEventListener("change", () => {
    choose({ ...current(), level: LEVELS[picker.selectedIndex] });
  });
  game.addEventListener("change", draw, { signal });
  drawLineup();
  draw();
  return { picker, tools: [hint, undo, swap] };
}
