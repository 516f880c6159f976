/** Everything behind a game's link: one screen for each phase, from connecting to playing. */

import { keepKeyInTab, keepKeyOnDevice } from "../net/keys.js";
import { gamePath, keyIn, tokenIn } from "../net/links.js";
import { OnlineGame } from "../play/online.js";
import { MENU, rewriteAddress } from "../router.js";
import { common, invite, ownInvite, refusal } from "../strings.js";
import { button, linkButton } from "../ui/controls.js";
import { toast } from "../ui/messages.js";
import { showLoading } from "../ui/stage.js";
import { showMatch } from "./match.js";
import { showCard, showNotice } from "./notice.js";
import { showWaiting } from "./waiting.js";

/** @param {AbortSignal} signal */
export function show(signal) {
  const token = takeAddress();
  if (!token) {
    showNotice("not-found", signal);
    return;
  }
  const game = new OnlineGame(token, (code) => toast(refusal(code)), signal);
  let phase = game.phase;
  let current = new AbortController();
  game.addEventListener("change", () => {
    if (game.phase === phase) return;
    if (phase === "inviting" && game.phase === "matched") toast(invite.accepted);
    phase = game.phase;
    current.abort();
    current = new AbortController();
    showPhase(game, current.signal);
  });
  signal.addEventListener("abort", () => current.abort());
  showPhase(game, current.signal);
}

/** Leaves a clean invite link in the address bar, so that sharing the page gives no seat away. */
function takeAddress() {
  const token = tokenIn(location.search);
  if (!token) return null;
  const key = keyIn(location.hash);
  if (key) {
    keepKeyInTab(token, key);
    keepKeyOnDevice(token, key);
  }
  rewriteAddress(gamePath(token));
  return token;
}

/**
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
function showPhase(game, signal) {
  const { phase, seat } = game;
  switch (phase) {
    case "connecting":
      return showLoading(common.connecting, linkButton("quiet", MENU, common.backToMenu));
    case "choosing":
      return showCard(
        ownInvite,
        button("primary", () => seat.keep(), ownInvite.keepSeat),
        button("secondary", () => seat.takeSecond(), ownInvite.takeSecondSeat),
      );
    case "inviting":
      return showWaiting(game, signal);
    case "matched":
      return showMatch(game, signal);
    default:
      return showNotice(phase, signal);
  }
}
