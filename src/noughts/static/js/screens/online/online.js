/**
 * An online game, however it was reached: one screen for each phase, from connecting to playing.
 */

/** @import { JoinFailure, Destination } from "../../net/seat.js" */

import { signInPath, tournamentPath, watchPath } from "../../net/links.js";
import { OnlineGame } from "../../play/online.js";
import { currentPath, MENU, navigate } from "../../router.js";
import { challengeDeclined, roomClosed } from "../../strings/online.js";
import {
  boardName,
  common,
  invite,
  limitReached,
  ownInvite,
  quick,
  refusal,
  room,
  seatMoved,
  seatSignedOut,
  signInRequired,
} from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { toast } from "../../ui/messages.js";
import { showLoading } from "../../ui/screen.js";
import { menuLink, showCard, showNotice } from "../notice.js";
import { newGameButton } from "../setup/new-game-button.js";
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
  const game = new OnlineGame(
    destination,
    (code, message) => toast(refusal(code, message)),
    signal,
  );
  let phase = game.phase;
  let current = new AbortController();

  function showNext() {
    const { failure } = game.seat;
    if (failure && phase === "denied") onFailure(failure, current.signal);
    else showPhase(game, current.signal);
  }

  /** Says what the next screen would not make plain. */
  function sayOnArrival() {
    if (phase === "connecting" && "room" in destination) {
      const [played, chosen] = [game.view().settings, destination.settings].map(boardName);
      if (played !== chosen) toast(room.playsAnother(played, chosen));
    } else if (phase === "inviting" && game.phase === "matched") {
      // A host whose connection was dead may learn of it only after the round is over.
      const { status, absence } = game.view();
      if (status !== "ended" && !absence) toast(invite.accepted);
    }
  }

  function update() {
    if (game.phase === phase) return;
    if (!game.seat.failure) sayOnArrival();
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
export function showJoinFailure({ code, cause, message = "" }, signal) {
  if (code === "signed-out") {
    navigate(MENU, { replace: true });
    toast(common.signedOut);
  } else if (code === "sign-in-required") {
    showSignInCard(signInRequired);
  } else if (cause === "key-signed-out") {
    showSignInCard(seatSignedOut);
  } else if (cause === "key-replaced") {
    showCard(seatMoved, menuLink());
  } else if (code === "capacity") {
    const retry = button(
      "primary",
      () => navigate(currentPath(), { replace: true }),
      common.tryAgain,
    );
    showCard(limitReached(message), retry, menuLink());
  } else if (cause === "challenge-declined") {
    showCard(challengeDeclined, newGameButton(signal), menuLink());
  } else if (cause === "room-closed") {
    showCard(roomClosed, newGameButton(signal), menuLink());
  } else if (cause === "player-deleted") {
    showNotice(cause, signal);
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

/**
 * Shows a notice whose way forward is to sign in, and then come back.
 * @param {typeof signInRequired} words
 */
function showSignInCard(words) {
  showCard(words, linkButton("primary", signInPath(), words.signIn), menuLink());
}
