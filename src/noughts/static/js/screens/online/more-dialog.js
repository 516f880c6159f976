/** What a player needs now and then: signing in, another device, and a link for spectators. */

/** @import { OnlineGame } from "../../play/online.js" */

import { audience, common, handover, more as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { openSignInDialog } from "../account/sign-in-dialog.js";
import { sharePanel } from "./share-panel.js";

/**
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function openMore(game, signal) {
  const { token, you, players, settings } = game.view();
  const { seat } = game;

  /**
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
    you && !players[you]?.account ? choice("person", words.signIn, signIn) : "",
    choice("phone", handover.title, () => offerLink({ token, key: seat.key }, handover, signal)),
    settings.spectators
      ? choice("eye", audience.title, () => offerLink({ token }, audience, signal))
      : "",
    button("quiet", () => dialog.close(), common.close),
  );
  const dialog = openDialog(words, [choices], signal);
}

/**
 * @param {{token: string, key?: string}} target
 * @param {typeof handover} labels
 * @param {AbortSignal} signal
 */
function offerLink(target, labels, signal) {
  const close = button("quiet", () => dialog.close(), common.close);
  const dialog = openDialog(labels, [sharePanel(target, labels), close], signal);
}
