/** The panel for sharing a link: a QR code, a copy button and the device's share sheet. */

/** @import { ShareLink } from "../../net/wire.d.ts" */

import { fetchLinks } from "../../net/api.js";
import { gamePath } from "../../net/links.js";
import { urlOf } from "../../router.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { copy, linkBox } from "../../ui/link-box.js";
import { qrCode } from "../../ui/qr.js";
import { t } from "../../wording/messages.js";

const RETRY_MS = 3000;
const FEEDBACK_MS = 3000;

/** @typedef {{link: string, hint: string, message?: string}} Labels `message` is shared with it. */

/**
 * The panel for a game's link.
 * @param {{token: string, key?: string}} target With a key, the link is private to that seat.
 * @param {Labels} labels
 */
export function sharePanel({ token, key }, labels) {
  // This is right unless the server has a public address, and is there before it can say so.
  return linkPanel(urlOf(gamePath(token, key)).href, () => fetchLinks(token, key), labels);
}

/**
 * The panel for any link that the server gives.
 * @param {string} guess Shown until the server has given the link.
 * @param {() => Promise<ShareLink>} loadLinks
 * @param {Labels} labels
 */
export function linkPanel(guess, loadLinks, labels) {
  const code = html("div", { class: "qr" });
  const hint = html("p", { class: "hint", role: "status" }, labels.hint);
  const box = linkBox(guess, labels.link);
  const actions = html(
    "div",
    { class: "row" },
    button("primary", () => copyFrom(box), icon("copy"), t("invite.share.copyButton")),
  );
  if ("share" in navigator)
    actions.append(button("secondary", share, icon("share"), t("invite.share.shareButton")));
  const ways = html("div", { class: "stack" }, box, actions, hint);
  const panel = html("div", { class: "share" }, code, ways);
  let feedbackTimer = 0;

  /**
   * Copies a link, and says whether that worked.
   * @param {HTMLInputElement} source
   */
  async function copyFrom(source) {
    hint.textContent = (await copy(source)) ? t("invite.share.copied") : t("invite.share.selected");
    hint.classList.add("feedback");
    clearTimeout(feedbackTimer);
    feedbackTimer = setTimeout(() => {
      hint.textContent = labels.hint;
      hint.classList.remove("feedback");
    }, FEEDBACK_MS);
  }

  function share() {
    navigator.share({ title: "Noughts", text: labels.message, url: box.value }).catch((error) => {
      if (error.name !== "AbortError") copyFrom(box);
    });
  }

  /**
   * Adds the link for other devices on this network.
   * @param {string} link
   */
  function offerLanLink(link) {
    const lanBox = linkBox(link, t("invite.share.networkLink"));
    const copyButton = button("secondary", () => copyFrom(lanBox), icon("copy"));
    copyButton.setAttribute("aria-label", t("invite.share.copyNetworkLink"));
    const caption = html(
      "p",
      { class: "hint", "aria-hidden": "true" },
      t("invite.share.networkLink"),
    );
    ways.append(html("div", { class: "lan" }, caption, lanBox, copyButton));
  }

  function load() {
    loadLinks().then(
      ({ link, lanLink, qr }) => {
        if (box.value !== link) box.value = link;
        code.replaceChildren(qrCode(qr));
        if (lanLink) offerLanLink(lanLink);
      },
      () => {
        code.replaceChildren(html("p", { class: "hint" }, t("invite.share.noQr")));
        setTimeout(() => panel.isConnected && load(), RETRY_MS);
      },
    );
  }

  load();
  return panel;
}
