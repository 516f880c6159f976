/** The dialog that challenges a player to any game, at any pace. */

/** @import { Identity, Settings } from "../../net/wire.d.ts" */

import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { form, submitButton } from "../../ui/form.js";
import { playerName } from "../../ui/player-name.js";
import { t, tGroup, tNodes } from "../../wording/messages.js";
import { gameOptions, rememberedSettings } from "../setup/options.js";
import { sendChallenge } from "./send-challenge.js";

/** The pace to start from in place of a live one, since the other player is seldom online. */
const SLOW_PACE = { correspondence: true, clock: { turn: 3 * 86400 } };

/**
 * Opens the dialog.
 * @param {object} opponent
 * @param {Identity} opponent.player
 * @param {string} [opponent.round] A round played against them. Only an account needs none.
 * @param {Settings} [opponent.settings] To start from. By default, the menu's.
 * @param {AbortSignal} signal The screen's.
 */
export function openChallengeDialog({ player, round, settings = rememberedSettings() }, signal) {
  const target = round ? { round } : { name: player.name ?? "" };
  const options = gameOptions(settings.correspondence ? settings : { ...settings, ...SLOW_PACE });
  const send = () => sendChallenge(target, options.read(), signal);
  const sending = form([], submitButton("primary", t("challenges.sendButton")), send);
  sending.prepend(options.element);
  const name = playerName(player, t("challenges.toAnonymous"));
  const to = player.name === null ? [name] : tNodes("challenges.toNamed", { name });
  const recipient = html("p", { class: "person" }, ...to);
  const cancel = button("quiet", () => dialog.close(), t("form.cancel"));
  const dialog = openDialog(tGroup("challenges.dialog"), [recipient, sending, cancel], signal);
  dialog.classList.add("challenge-dialog");
}
