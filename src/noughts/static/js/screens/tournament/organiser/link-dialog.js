/** A dialog with one of a tournament's links, and its QR code. */

/** @import { OrganiserApi } from "../../../net/tournaments.js" */

import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { html } from "../../../ui/dom.js";
import { nickname } from "../../../ui/tournament/nickname.js";
import { t, tGroup } from "../../../wording/messages.js";
import { linkPanel } from "../../online/share-panel.js";

/**
 * Opens the dialog.
 * @param {OrganiserApi} api
 * @param {Parameters<OrganiserApi["links"]>[0]} target
 * @param {AbortSignal} signal
 * @param {string} [owner] The nickname of the entrant whose link it is.
 */
export function offerLink(api, target, signal, owner) {
  const words = tGroup(`organiser.links.${target.to}`);
  const whose = owner ? [html("p", { class: "chip" }, nickname(owner))] : [];
  const panel = linkPanel("", () => api.links(target), words);
  const close = button("quiet", () => dialog.close(), t("common.close"));
  const dialog = openDialog(words, [...whose, panel, close], signal);
}
