/** The host's screen until someone takes the invite, accepts the challenge or enters the room. */

/** @import { Identity, Settings } from "../../net/wire.d.ts" */
/** @import { OnlineGame } from "../../play/online.js" */

import { pushOffer } from "../../alerts/push-offer.js";
import { other } from "../../play/game.js";
import { MENU, navigate } from "../../router.js";
import { button, setEnabled } from "../../ui/controls.js";
import { chosenName, html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { playerName } from "../../ui/player-name.js";
import { showScreen } from "../../ui/screen.js";
import { t, tGroup } from "../../wording/messages.js";
import { nameOffer } from "../account/name-offer.js";
import { menuLink } from "../notice.js";
import { sharePanel } from "./share-panel.js";
import { termsList, termsText } from "./terms.js";

/**
 * Shows what the host is waiting for, and a button that cancels it.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showWaiting(game, signal) {
  const { seat } = game;
  const { token, room, settings, challenged, you } = game.view();
  const mark = you ?? "X";
  const words = challenged ? tGroup("invite.challenge") : inviteWords(room);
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
    setText(status, seat.connected ? words.waiting : t("common.reconnecting"));
    status.classList.toggle("warning", !seat.connected);
    setEnabled(cancelButton, seat.connected);
  }

  game.addEventListener("change", draw, { signal });
  draw();
  showScreen(
    html(
      "div",
      { class: "screen waiting" },
      challenged
        ? challengeCard(challenged, settings, mark)
        : inviteCard({ token, room, settings }, mark),
      status,
      html("div", { class: "prompts" }, pushOffer(signal), nameOffer(signal)),
      html("div", { class: "tools" }, menuLink(), cancelButton),
    ),
  );
}

/**
 * The wording of an invite, or of a room.
 * @param {string | null} room
 */
function inviteWords(room) {
  return room === null ? tGroup("invite.friend") : tGroup("invite.room");
}

/**
 * The card of an invite or a room: its terms, and its link.
 * @param {{token: string, room: string | null, settings: Settings}} game
 * @param {"X" | "O"} mark The host's.
 */
function inviteCard({ token, room, settings }, mark) {
  const words = inviteWords(room);
  const lead = settings.correspondence && room === null ? t("invite.friend.slowLead") : words.lead;
  const message = t("invite.sharedMessage", { terms: termsText(settings, other(mark)) });
  return html(
    "div",
    { class: "card glass" },
    html("h1", {}, room === null ? t("invite.friend.title") : chosenName(room)),
    html("p", { class: "lead" }, lead),
    termsList(settings, mark),
    sharePanel({ token }, { link: t("invite.linkLabel"), hint: words.hint, message }),
  );
}

/**
 * The card of a challenge. Its seat is kept for one player, so there is no link to share.
 * @param {Identity} receiver
 * @param {Settings} settings
 * @param {"X" | "O"} mark The sender's.
 */
function challengeCard(receiver, settings, mark) {
  const words = tGroup("invite.challenge");
  return html(
    "div",
    { class: "card glass challenge-sent" },
    icon("swords"),
    html("h1", {}, words.title),
    html("p", { class: "receiver" }, playerName(receiver, words.unnamedPlayer)),
    html("p", { class: "lead" }, settings.correspondence ? words.slowLead : words.lead),
    termsList(settings, mark),
  );
}
