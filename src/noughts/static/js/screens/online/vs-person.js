/** The screen for an online game between two people, for its players and its spectators. */

/** @import { OnlineGame } from "../../play/online.js" */

import { MENU, navigate } from "../../router.js";
import { leaving, resigning, match as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showGame } from "../game/game.js";
import { askBeforeLeaving } from "../game/questions.js";
import { muteSwitch, reactionPicker, showReactions } from "../game/reactions.js";
import { resignOrReplay } from "../game/resign.js";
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
  const more = button("quiet", () => openMoreDialog(game, signal), icon("more"), words.more);

  async function leave() {
    // Before the start there is nothing to walk away from, and the game stays on the menu.
    if (seated && game.view().status !== "waiting") await game.seat.leave();
    if (!signal.aborted) navigate(MENU);
  }

  function draw() {
    const view = game.view();
    // The server keeps only the players up to date with the count.
    spectators.hidden = !seated || view.spectators === 0;
    setText(count, `${view.spectators}`);
  }

  const tools = seated
    ? [reactionPicker(game, signal), resign, replay, more]
    : [muteSwitch({ labelled: true }), replay];
  const extras = { title: titleOf(game), setting: spectators, tools, onBack: leave };
  const applies = () => game.view().status === "playing";
  const giveUp = () => game.seat.leave();
  if (seated) askBeforeLeaving(game, { question: leaving, applies, giveUp }, signal);
  game.addEventListener("change", draw, { signal });
  draw();
  showReactions(game, showGame(game, extras, signal));
}

/**
 * The screen's title, unless it is the usual one.
 * @param {OnlineGame} game
 */
function titleOf(game) {
  const { you, room, rated, quick } = game.view();
  if (!you) return words.watching;
  if (room !== null) return html("bdi", {}, room);
  if (quick) return rated ? words.rated : words.quick;
  return undefined;
}
