/** The button that offers a name to a guest after a round. */

/** @import { OnlineGame } from "../../play/online.js" */

import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { t, tGroup } from "../../wording/messages.js";
import { nameOffer } from "../account/name-offer.js";

/**
 * The button. The result leaves no room for the offer itself, so that opens in a dialog.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function nameButton(game, signal) {
  const element = button("quiet", open, icon("person"), t("online.buttons.addName"));
  const observer = new MutationObserver(update);
  /** @type {HTMLElement | null} Made once it is needed, since it asks the server. */
  let offer = null;

  function open() {
    if (offer)
      openDialog(tGroup("online.addingName"), [offer], signal).querySelector("input")?.focus();
  }

  function update() {
    const { status, you, players, closed } = game.view();
    const wanted = status === "ended" && !closed && you !== null && !players[you]?.name;
    if (wanted && !offer) {
      offer = nameOffer(signal);
      observer.observe(offer, { attributeFilter: ["hidden"] });
    }
    element.hidden = !wanted || !offer || Boolean(offer.hidden);
    if (offer?.hidden) offer.closest("dialog")?.close();
  }

  game.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  update();
  return element;
}
