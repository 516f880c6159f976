/** The screen for an online game between two people, for its players and its spectators. */

/** @import { OnlineGame } from "../../play/online.js" */

import { muteSwitch } from "../../alerts/mute.js";
import { pushOffer } from "../../alerts/push-offer.js";
import { isCookielessFrame, isLocked } from "../../net/access.js";
import { other } from "../../play/game.js";
import { MENU, navigate } from "../../router.js";
import { button } from "../../ui/controls.js";
import { chosenName, html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t, tGroup } from "../../wording/messages.js";
import { showGame } from "../game/game.js";
import { askBeforeLeaving } from "../game/questions.js";
import { reactionPicker, showReactions } from "../game/reactions.js";
import { resignButton } from "../game/resign.js";
import { reviewLink } from "../game/review.js";
import { openChallengeDialog } from "../opponents/challenge-dialog.js";
import { newGameButton } from "../setup/new-game-button.js";
import { drawControls } from "./draw-offers.js";
import { keepWaitingButton } from "./keep-waiting.js";
import { openMoreDialog } from "./more-dialog.js";
import { nameButton } from "./name-button.js";
import { guardUnsavedMove } from "./slow-game.js";
import { paceAndSides } from "./terms.js";

/**
 * Shows the game screen to a player or a spectator.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showGameVsPerson(game, signal) {
  const extras = game.view().you ? playerExtras(game, signal) : spectatorExtras();
  const review = reviewLink(game, signal);
  showReactions(game, showGame(game, { title: titleOf(game), review, ...extras }, signal));
}

/** What a spectator's screen adds: the mute switch. */
function spectatorExtras() {
  return { tools: [muteSwitch({ labelled: true })], onBack: () => navigate(MENU) };
}

/**
 * What a player's screen adds: its tools, its prompts, and what leaving it means.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
function playerExtras(game, signal) {
  const count = html("span", { "aria-hidden": "true" });
  const caption = html("span", { class: "visually-hidden" });
  const spectators = html("p", { class: "spectators" }, icon("eye"), count, caption);
  const resign = resignButton(game, tGroup("online.resigning"), signal);
  const react = reactionPicker(game, signal);
  const draws = drawControls(game, signal);
  const more = button(
    "quiet",
    () => openMoreDialog(game, signal),
    icon("more"),
    t("online.buttons.more"),
  );

  async function leave() {
    if (!staysOnMenu(game)) await game.seat.leave();
    if (!signal.aborted) navigate(MENU);
  }

  function draw() {
    const view = game.view();
    // A closed game takes no reaction, and has no link to share.
    for (const tool of [react, more]) tool.hidden = view.closed;
    spectators.hidden = view.spectators === 0;
    setText(count, `${view.spectators}`);
    setText(caption, t("online.spectators", { count: view.spectators }));
  }

  const { slow } = game.view();
  const applies = () => game.view().status === "playing";
  const giveUp = () => game.seat.leave();
  if (slow) guardUnsavedMove(game, signal);
  else askBeforeLeaving(game, { question: tGroup("online.leaving"), applies, giveUp }, signal);
  game.addEventListener("change", draw, { signal });
  draw();
  return {
    setting: spectators,
    tools: [react, draws.offer, nameButton(game, signal), resign, more],
    prompts: [draws.answers, keepWaitingButton(game, signal), termsAndPushOffer(game, signal)],
    insteadOfPlayAgain: waysOnWithoutOpponent(game, signal),
    onBack: leave,
  };
}

/**
 * The invite's terms until the player has moved, and the offer of notifications while a slow game
 * waits for the opponent. A friend who opens a link out of turn needs both.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
function termsAndPushOffer(game, signal) {
  const { settings, you: mark, slow } = game.view();
  const terms = html("p", { class: "terms-line" }, paceAndSides(settings, mark ?? "X"));
  const offer = html("div", {}, slow ? pushOffer(signal) : "");

  function draw() {
    const { quick, round, status, board, turn, you, drawOffer, connected } = game.view();
    terms.hidden = quick || round > 1 || status === "ended" || board.includes(you);
    offer.hidden = status !== "playing" || turn === you || !connected || drawOffer !== null;
  }

  game.addEventListener("change", draw, { signal });
  draw();
  return html("div", {}, terms, offer);
}

/**
 * What follows a round when the opponent is not there to play again: a challenge, which waits for
 * them, or a new game if no finished round leads to them.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 * @returns {() => HTMLElement | null} Gives the button that applies now, if one does.
 */
function waysOnWithoutOpponent(game, signal) {
  const challenge = button("primary", openChallenge, t("online.buttons.challenge"));
  const newGame = newGameButton(signal);
  newGame.replaceChildren(t("game.buttons.newGame")); // Its usual label is too long for half a row.

  function openChallenge() {
    const { players, you, roundId, settings } = game.view();
    const player = you && players[other(you)];
    if (player && roundId) openChallengeDialog({ player, round: roundId, settings }, signal);
  }

  return () => {
    const { closed, absence, roundId } = game.view();
    if (closed) return newGame;
    if (!absence) return null;
    return roundId && !isLocked() && !isCookielessFrame ? challenge : newGame;
  };
}

/**
 * Whether going to the menu sends no `leave`: in a slow game, before the start, and after being
 * away too long from an opponent who has not left.
 * @param {OnlineGame} game
 */
function staysOnMenu(game) {
  const { slow, status, you, absentee, absence } = game.view();
  return slow || status === "waiting" || (absentee === you && !absence?.left);
}

/**
 * The screen's title, unless it is the usual one.
 * @param {OnlineGame} game
 */
function titleOf(game) {
  const { you, room, rated, quick } = game.view();
  if (!you) return t("game.titles.watching");
  if (room !== null) return chosenName(room);
  if (quick) return rated ? t("game.titles.rated") : t("game.titles.quickMatch");
  return undefined;
}
