/** The host's screen until someone takes the invite, or enters the room. */

/** @import { OnlineGame } from "../../play/online.js" */

import { MENU, navigate } from "../../router.js";
import { common, invite, roomInvite } from "../../strings.js";
import { button, linkButton, setEnabled } from "../../ui/controls.js";
import { chosenName, html, setText } from "../../ui/dom.js";
import { toast } from "../../ui/messages.js";
import { showScreen } from "../../ui/screen.js";
import { variantLine } from "../../ui/variant-line.js";
import { sharePanel } from "./share-panel.js";

/**
 * Shows the invite's link, and a button that cancels it.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showWaiting(game, signal) {
  const { seat } = game;
  const { token, room, settings } = game.view();
  const words = room === null ? invite : roomInvite;
  const status = html("p", { class: "pulse", role: "status" });
  const cancelButton = button("quiet", cancel, words.cancel);

  async function cancel() {
    setEnabled(cancelButton, false);
    const confirmed = await seat.leave();
    if (signal.aborted) return;
    navigate(MENU, { replace: true });
    toast(confirmed ? words.cancelled : words.notCancelled);
  }

  function draw() {
    setText(status, seat.connected ? words.waiting : common.reconnecting);
    status.classList.toggle("warning", !seat.connected);
    setEnabled(cancelButton, seat.connected);
  }

  game.addEventListener("change", draw, { signal });
  draw();
  showScreen(
    html(
      "div",
      { class: "screen waiting" },
      html(
        "div",
        { class: "card glass" },
        html("h1", {}, room === null ? words.title : chosenName(room)),
        html("p", { class: "lead" }, words.lead),
        variantLine(settings),
        sharePanel({ token }, words),
      ),
      status,
      html("div", { class: "tools" }, linkButton("quiet", MENU, common.backToMenu), cancelButton),
    ),
  );
}
