/**
 * An online game, however it was reached: one screen for each phase, from connecting to playing.
 */

/** @import { JoinFailure, Destination } from "../../net/seat.js" */

import { tournamentPath, watchPath } from "../../net/links.js";
import { OnlineGame } from "../../play/online.js";
import { currentPath, MENU, navigate } from "../../router.js";
import { common, invite, ownInvite, quick, refusal, signInRequired } from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { toast } from "../../ui/messages.js";
import { showLoading } from "../../ui/screen.js";
import { showCard, showNotice } from "../notice.js";
import { showGameVsCpu } from "./vs-cpu.js";
import { showGameVsPerson } from "./vs-person.js";
import { showWaiting } from "./waiting.js";

/**
 * Joins a game, and shows the screen for each phase that it goes through.
 * @param {Destination} destination
 * @param {AbortSignal} signal
 * @param {(failure: JoinFailure, signal: AbortSignal) => void} [onFailure] Shows why joining
 *   failed.
 */
export function openOnlineGame(destination, signal, onFailure = showJoinFailure) {
  const game = new OnlineGame(destination, (code) => toast(refusal(code)), signal);
  let phase = game.phase;
  let current = new AbortController();

  function showNext() {
    const { failure } = game.seat;
    if (failure && phase === "denied") onFailure(failure, current.signal);
    else showPhase(game, current.signal);
  }

  function update() {
    if (game.phase === phase) return;
    if (phase === "inviting" && game.phase === "matched") toast(invite.accepted);
    phase = game.phase;
    current.abort();
    current = new AbortController();
    showNext();
  }

  game.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => current.abort());
  showNext();
}

/**
 * Shows why this tab could not join.
 * @param {JoinFailure} failure
 * @param {AbortSignal} signal
 */
export function showJoinFailure({ code }, signal) {
  if (code === "signed-out") {
    navigate(MENU, { replace: true });
    toast(common.signedOut);
  } else if (code === "sign-in-required") {
    const signIn = `sign-in?${new URLSearchParams({ next: currentPath() })}`;
    showCard(signInRequired, linkButton("primary", signIn, signInRequired.signIn), menuLink());
  } else {
    showNotice(code === "bad-message" ? "not-found" : code, signal);
  }
}

/**
 * Shows the screen for the game's present phase.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
function showPhase(game, signal) {
  const { phase, seat } = game;
  switch (phase) {
    case "pairing":
      return showLoading(quick.found, menuLink());
    case "called-off":
      navigate("quick", { replace: true });
      return toast(quick.calledOff);
    case "choosing":
      return showCard(
        ownInvite,
        button("primary", () => seat.keep(), ownInvite.keepSeat),
        button(
          "secondary",
          () => seat.takeSecondSeat(),
          ownInvite.takeSecondSeat(game.view().you === "O" ? "X" : "O"),
        ),
      );
    case "inviting":
      return showWaiting(game, signal);
    case "matched":
      return showPlaying(game, signal);
    default:
      return showLoading(common.connecting, menuLink());
  }
}

/**
 * Shows a game whose seats are both taken, or goes to its tournament's page.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
function showPlaying(game, signal) {
  const { match, mode, token, you } = game.view();
  if (!match) return (mode === "cpu" ? showGameVsCpu : showGameVsPerson)(game, signal);
  // A seat's key is its entrant's, and only the tournament's page knows what follows a match.
  const code = match.tournament;
  const path = you ? `${tournamentPath(code)}#key=${game.seat.key}` : watchPath(code, token);
  navigate(path, { replace: true });
}

/** The link back to the menu. */
function menuLink() {
  return linkButton("quiet", MENU, common.backToMenu);
}
