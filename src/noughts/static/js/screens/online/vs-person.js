/** The screen for an online game between two people, for its players and its spectators. */

/** @import { OnlineGame } from "../../play/online.js" */

import { MENU, navigate } from "../../router.js";
import { leaving, resigning, match as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { chosenName, html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showGame } from "../game/game.js";
import { askBeforeLeaving } from "../game/questions.js";
import { muteSwitch, reactionPicker, showReactions } from "../game/reactions.js";
import { resignOrReplay } from "../game/resign.js";
import { newGameButton } from "../setup/new-game-button.js";
import { openMoreDialog } from "./more-dialog.js";

/**
 * Shows the game screen with reactions, Resign and More.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showGameVsPerson(game, signal) {
  const seated = game.view().you !== null;
  const count = html("span");
  const caption = html("span", { class: "visually-hidden" }, words.spectators);
  const spectators = html("p", { class: "spectators" }, icon("eye"), count, caption);
  const { resign, replay } = resignOrReplay(game, resigning, signal);
  const react = reactionPicker(game, signal);
  const more = button("quiet", () => openMoreDialog(game, signal), icon("more"), words.more);

  async function leave() {
    if (seated && !staysOnMenu(game)) await game.seat.leave();
    if (!signal.aborted) navigate(MENU);
  }

  function draw() {
    const view = game.view();
    // A closed game takes no reaction, and has no link to share.
    for (const tool of [react, more]) tool.hidden = view.closed;
    // The server keeps only the players up to date with the count.
    spectators.hidden = !seated || view.spectators === 0;
    setText(count, `${view.spectators}`);
  }

  const tools = seated ? [react, resign, replay, more] : [muteSwitch({ labelled: true }), replay];
  const newGame = newGameButton(signal);
  newGame.replaceChildren(words.newGame); // Its usual label is too long for half a row.
  const extras = { title: titleOf(game), setting: spectators, tools, newGame, onBack: leave };
  const applies = () => game.view().status === "playing";
  const giveUp = () => game.seat.leave();
  if (seated) askBeforeLeaving(game, { question: leaving, applies, giveUp }, signal);
  game.addEventListener("change", draw, { signal });
  draw();
  showReactions(game, showGame(game, extras, signal));
}

/**
 * Whether going to the menu keeps the game there: before the start, and after being away too long
 * from an opponent who has not left.
 * @param {OnlineGame} game
 */
function staysOnMenu(game) {
  const { status, you, absentee, absence } = game.view();
  return status === "waiting" || (absentee === you && !absence?.left);
}

/**
 * The screen's title, unless it is the usual one.
 * @param {OnlineGame} game
 */
function titleOf(game) {
  const { you, room, rated, quick } = game.view();
  if (!you) return words.watching;
  if (room !== null) return chosenName(room);
  if (quick) return rated ? words.rated : words.quick;
  return undefined;
}
