/** An online game, however it was reached: one screen for each phase, from connecting to playing. */

/** @import { Denial, Destination } from "../../net/seat.js" */

import { tournamentPath, watchPath } from "../../net/links.js";
import { OnlineGame } from "../../play/online.js";
import { currentPath, MENU, navigate } from "../../router.js";
import { common, invite, ownInvite, quick, refusal, signInRequired } from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { toast } from "../../ui/messages.js";
import { showLoading } from "../../ui/screen.js";
import { showCard, showNotice } from "../notice.js";
import { showCpuMatch } from "./vs-cpu.js";
import { showMatch } from "./vs-person.js";
import { showWaiting } from "./waiting.js";

/**
 * @param {Destination} destination
 * @param {AbortSignal} signal
 * @param {(denial: Denial, signal: AbortSignal) => void} [onDenial] Shows why there is no place.
 */
export function attend(destination, signal, onDenial = showDenial) {
  const game = new OnlineGame(destination, (code) => toast(refusal(code)), signal);
  let phase = game.phase;
  let current = new AbortController();

  function showNext() {
    const { denial } = game.seat;
    if (denial && phase === "denied") onDenial(denial, current.signal);
    else showPhase(game, current.signal);
  }

  function follow() {
    if (game.phase === phase) return;
    if (phase === "inviting" && game.phase === "matched") toast(invite.accepted);
    phase = game.phase;
    current.abort();
    current = new AbortController();
    showNext();
  }

  game.addEventListener("change", follow, { signal });
  signal.addEventListener("abort", () => current.abort());
  showNext();
}

/**
 * @param {Denial} denial
 * @param {AbortSignal} signal
 */
export function showDenial({ code }, signal) {
  if (code === "signed-out") {
    navigate(MENU, { replace: true });
    toast(common.signedOut);
  } else if (code === "sign-in-required") {
    const signIn = `sign-in?${new URLSearchParams({ next: currentPath() })}`;
    showCard(signInRequired, linkButton("primary", signIn, signInRequired.signIn), wayOut());
  } else {
    showNotice(code === "bad-message" ? "not-found" : code, signal);
  }
}

/**
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
function showPhase(game, signal) {
  const { phase, seat } = game;
  switch (phase) {
    case "pairing":
      return showLoading(quick.found, wayOut());
    case "called-off":
      navigate("quick", { replace: true });
      return toast(quick.calledOff);
    case "choosing":
      return showCard(
        ownInvite,
        button("primary", () => seat.keep(), ownInvite.keepSeat),
        button(
          "secondary",
          () => seat.takeSecond(),
          ownInvite.takeSecondSeat(game.view().you === "O" ? "X" : "O"),
        ),
      );
    case "inviting":
      return showWaiting(game, signal);
    case "matched":
      return showMatched(game, signal);
    default:
      return showLoading(common.connecting, wayOut());
  }
}

/**
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
function showMatched(game, signal) {
  const { match, mode, token, you } = game.view();
  if (!match) return (mode === "cpu" ? showCpuMatch : showMatch)(game, signal);
  // A seat's key is its entrant's, and only the tournament's page knows what follows a match.
  const code = match.tournament;
  const path = you ? `${tournamentPath(code)}#key=${game.seat.key}` : watchPath(code, token);
  navigate(path, { replace: true });
}

function wayOut() {
  return linkButton("quiet", MENU, common.backToMenu);
}
