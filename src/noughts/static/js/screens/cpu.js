/** A game against the CPU, at the level that was last chosen. */

import { chooseMove, LEVELS } from "../play/cpu.js";
import { LocalGame } from "../play/local.js";
import { deviceShelf } from "../storage.js";
import { game as words } from "../strings.js";
import { html } from "../ui/dom.js";
import { showGame } from "./game.js";
import { loadTable, localExtras } from "./one-device.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const table = await loadTable(signal);
  if (!table) return;

  const options = LEVELS.map((value) => html("option", { value }, words.levels[value]));
  const picker = html("select", { class: "picker", "aria-label": words.level }, ...options);
  const remembered = deviceShelf.read("level");
  picker.value = LEVELS.includes(remembered) ? remembered : "medium";
  const level = () => LEVELS[picker.selectedIndex];

  const game = new LocalGame(table, (position) => chooseMove(table, position, level()), signal);
  picker.addEventListener("change", () => {
    deviceShelf.write("level", level());
    // A round is played at one level, or Master could inherit a lost position.
    game.playAgain();
  });
  showGame(game, { ...localExtras(game), setting: picker }, signal);
}
