/** What an online game adds to the game screen, for its players and for its spectators. */

/** @import { OnlineGame } from "../play/online.js" */

import { replayPath } from "../net/records.js";
import { MENU, navigate, urlOf } from "../router.js";
import { leaving, resigning, match as words } from "../strings.js";
import { button, linkButton, setEnabled } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showGame } from "./game.js";
import { openMore } from "./match-more.js";
import { hearReactions, muteSwitch, reactionPicker } from "./reactions.js";

/**
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showMatch(game, signal) {
  const seated = game.view().you !== null;
  const count = html("span");
  const caption = html("span", { class: "visually-hidden" }, words.spectators);
  const spectators = html("p", { class: "spectators" }, icon("eye"), count, caption);
  const resign = button("quiet", confirmResigning, icon("flag"), words.resign);
  const replay = linkButton("quiet", MENU, icon("replay"), words.replay);
  const more = button("quiet", () => openMore(game, signal), icon("more"), words.more);

  function confirmResigning() {
    confirm(game, resigning, () => game.resign(), signal);
  }

  async function leave() {
    // Before the start there is nothing to walk away from, and the game stays on the menu.
    if (seated && game.view().status !== "waiting") await game.seat.leave();
    if (!signal.aborted) navigate(MENU);
  }

  function goBack() {
    if (seated && game.view().status === "playing") confirm(game, leaving, leave, signal);
    else leave();
  }

  function draw() {
    const view = game.view();
    // The server keeps only the players up to date with the count.
    spectators.hidden = !seated || view.spectators === 0;
    setText(count, `${view.spectators}`);
    setEnabled(resign, view.status === "playing" && view.connected);
    const focused = [resign, replay].some((tool) => tool === document.activeElement);
    resign.hidden = view.roundId !== null;
    replay.hidden = view.roundId === null;
    if (view.roundId) replay.href = urlOf(replayPath(view.roundId)).href;
    // The two take turns in one place, and focus would vanish with the one that goes.
    if (focused) (resign.hidden ? replay : resign).focus();
  }

  const tools = seated
    ? [reactionPicker(game, signal), resign, replay, more]
    : [muteSwitch({ labelled: true }), replay];
  const extras = { title: titleOf(game), setting: spectators, tools, onBack: goBack };
  game.addEventListener("change", draw, { signal });
  draw();
  hearReactions(game, showGame(game, extras, signal));
}

/** @param {OnlineGame} game */
function titleOf(game) {
  const { you, room, rated, quick } = game.view();
  if (!you) return words.watching;
  if (room !== null) return html("bdi", {}, room);
  if (quick) return rated ? words.rated : words.quick;
  return undefined;
}

/**
 * Asks before giving up a round. The question goes away when the round does.
 * @param {OnlineGame} game
 * @param {typeof leaving} question
 * @param {() => void} act
 * @param {AbortSignal} signal
 */
function confirm(game, question, act, signal) {
  const { round } = game.view();
  const stay = button("primary", () => dialog.close(), question.stay);
  const choices = html("div", { class: "row" }, stay, button("secondary", act, question.confirm));
  const dialog = openDialog(question, [choices], signal);
  const closeIfOutdated = () => {
    const view = game.view();
    if (view.status !== "playing" || view.round !== round) dialog.close();
  };
  game.addEventListener("change", closeIfOutdated);
  dialog.addEventListener("close", () => game.removeEventListener("change", closeIfOutdated));
}
