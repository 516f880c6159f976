/** An online game's More dialog: signing in, links to share, alerts, and leaving a slow game. */

/** @import { OnlineGame } from "../../play/online.js" */

import { openAlertSettings } from "../../alerts/settings.js";
import { isCookielessFrame, isLocked } from "../../net/access.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t, tGroup } from "../../wording/messages.js";
import { openSignInDialog } from "../account/sign-in-dialog.js";
import { sharePanel } from "./share-panel.js";
import { askToLeaveForGood } from "./slow-game.js";

/**
 * Opens the dialog.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function openMoreDialog(game, signal) {
  const { token, you, players, settings, slow } = game.view();
  const { seat } = game;
  const otherDevice = tGroup("online.otherDevice");
  const spectatorInvite = tGroup("invite.spectators");
  const canSignIn = you && !players[you]?.account && !isLocked() && !isCookielessFrame;

  /**
   * A button that closes the dialog, and then acts.
   * @param {Parameters<typeof icon>[0]} picture
   * @param {string} label
   * @param {() => void} act
   */
  function choice(picture, label, act) {
    const choose = () => {
      dialog.close();
      act();
    };
    return button("secondary", choose, icon(picture), label);
  }

  async function signIn() {
    if (await openSignInDialog(signal)) seat.renew();
  }

  const choices = html(
    "div",
    { class: "stack" },
    canSignIn ? choice("person", t("online.moreChoices.signIn"), signIn) : "",
    choice("phone", otherDevice.title, () =>
      offerLink({ token, key: seat.key }, otherDevice, signal),
    ),
    settings.spectators
      ? choice("eye", spectatorInvite.title, () => offerLink({ token }, spectatorInvite, signal))
      : "",
    choice("bell", t("online.moreChoices.alerts"), () => openAlertSettings(signal)),
    slow
      ? choice("door", t("online.moreChoices.leave"), () => askToLeaveForGood(game, signal))
      : "",
    button("quiet", () => dialog.close(), t("common.close")),
  );
  const dialog = openDialog(tGroup("online.more"), [choices], signal);
}

/**
 * Opens a dialog with a link to share.
 * @param {{token: string, key?: string}} target
 * @param {{title: string, lead: string, link: string, hint: string}} labels
 * @param {AbortSignal} signal
 */
function offerLink(target, labels, signal) {
  const close = button("quiet", () => dialog.close(), t("common.close"));
  const dialog = openDialog(labels, [sharePanel(target, labels), close], signal);
}
