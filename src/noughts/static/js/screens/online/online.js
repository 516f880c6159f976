/**
 * An online game, however it was reached: one screen for each phase, from connecting to playing.
 */

/** @import { JoinFailure, Destination } from "../../net/seat.js" */

import { signInPath, tournamentPath, watchPath } from "../../net/links.js";
import { OnlineGame } from "../../play/online.js";
import { currentPath, MENU, navigate } from "../../router.js";
import { button, linkButton } from "../../ui/controls.js";
import { toast } from "../../ui/messages.js";
import { showLoading } from "../../ui/screen.js";
import { t, tGroup } from "../../wording/messages.js";
import { boardName } from "../../wording/variants.js";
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
  const game = new OnlineGame(destination, toast, signal);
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
      if (played !== chosen) toast(t("room.otherVariant", { played, chosen }));
    } else if (phase === "inviting" && game.phase === "matched") {
      // A host whose connection was dead may learn of it only after the round is over.
      const { status, absence } = game.view();
      if (status !== "ended" && !absence) toast(t("invite.accepted"));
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
    toast(t("common.signedOut"));
  } else if (code === "sign-in-required") {
    showSignInCard(tGroup("room.signInRequired"));
  } else if (cause === "key-signed-out") {
    showSignInCard(tGroup("online.seatSignedOut"));
  } else if (cause === "key-replaced") {
    showCard(tGroup("online.seatMoved"), menuLink());
  } else if (code === "capacity") {
    const retry = button(
      "primary",
      () => navigate(currentPath(), { replace: true }),
      t("common.tryAgain"),
    );
    showCard({ title: t("online.limitReachedTitle"), lead: message }, retry, menuLink());
  } else if (cause === "challenge-declined") {
    showCard(tGroup("online.challengeDeclined"), newGameButton(signal), menuLink());
  } else if (cause === "room-closed") {
    showCard(tGroup("room.closed"), newGameButton(signal), menuLink());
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
      return showLoading(t("quickMatch.found"), menuLink());
    case "called-off":
      navigate("quick", { replace: true });
      return toast(t("quickMatch.calledOff"));
    case "choosing":
      return showCard(
        tGroup("invite.own"),
        button("primary", () => seat.keep(), t("invite.keepSeatButton")),
        button(
          "secondary",
          () => seat.takeSecondSeat(),
          t("invite.takeSecondSeatButton", { mark: game.view().you === "O" ? "X" : "O" }),
        ),
      );
    case "inviting":
      return showWaiting(game, signal);
    case "matched":
      return showPlaying(game, signal);
    default:
      return showLoading(t("common.connecting"), menuLink());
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
 * @param {{title: string, lead: string}} words
 */
function showSignInCard(words) {
  showCard(words, linkButton("primary", signInPath(), t("online.buttons.signIn")), menuLink());
}
