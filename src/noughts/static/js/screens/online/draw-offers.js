/** The controls for offering a draw, and for answering an offer. */

/** @import { OnlineGame } from "../../play/online.js" */

import { button, setEnabled } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { t, tGroup } from "../../wording/messages.js";
import { confirmDuringRound } from "../game/questions.js";

/**
 * The Draw button, and the row that answers the opponent's offer. They are apart on the screen, so
 * that a tap meant for one never lands on the other.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function drawControls(game, signal) {
  const offer = button("quiet", askToOffer, icon("handshake"), t("online.buttons.draw"));
  offer.setAttribute("aria-label", t("online.buttons.drawLabel"));
  const decline = button("secondary", () => game.declineDraw(), t("online.buttons.declineDraw"));
  const accept = button("secondary", () => game.offerDraw(), t("online.buttons.acceptDraw"));
  const answers = html("div", { class: "row" }, decline, accept);

  function askToOffer() {
    if (!game.view().mayOfferDraw) toast(t("refusals.draw-offered-already"));
    else confirmDuringRound(game, tGroup("online.offeringDraw"), () => game.offerDraw(), signal);
  }

  function update() {
    const { status, drawOffer, you, pending, resigning } = game.view();
    offer.hidden = status === "ended";
    setEnabled(offer, status === "playing" && !drawOffer && !resigning);
    // A move that is on its way has declined the offer already.
    answers.hidden = !drawOffer || drawOffer === you || pending !== null || resigning;
  }

  game.addEventListener("change", update, { signal });
  update();
  return { offer, answers };
}
