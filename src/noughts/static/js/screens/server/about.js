/** The About page: the host's own text, what the server stores, and how to export or delete it. */

/** @import { ServerInfo } from "../../net/wire.d.ts" */

import { fetchServer } from "../../net/server.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { formatPeriod } from "../../wording/formats.js";
import { t, tGroup } from "../../wording/messages.js";
import { loadOrExplain, showDataPage } from "../data-page.js";

/**
 * Shows the page.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const server = await loadOrExplain(fetchServer(), tGroup("about.missing"), signal);
  if (!server) return;
  const facts = storedData(server).map(([subject, ...sentences]) =>
    html("div", {}, html("dt", {}, subject), html("dd", {}, sentences.join(" "))),
  );
  const hostText = html("p", { class: "host-text", dir: "auto" }, server.about ?? "");
  const page = showDataPage(
    t("about.title"),
    ...(server.about ? [section(t("about.hostHeading"), hostText)] : []),
    section(t("about.storedHeading"), html("dl", {}, ...facts)),
    section(
      t("about.yourDataHeading"),
      html("p", {}, t("about.howToExport")),
      html("p", {}, t("about.howToDelete")),
      linkButton("secondary", "account", t("about.myDataLink")),
    ),
  );
  page.classList.add("about-page");
}

/**
 * Each kind of data, followed by the sentences that are true of it on this server.
 * @param {ServerInfo} server
 * @returns {string[][]}
 */
function storedData({ inviteTtl, idleTtl, push, private: isPrivate }) {
  const invitePeriod = formatPeriod(inviteTtl, "long");
  const idlePeriod = formatPeriod(idleTtl, "long");
  const passphraseCookie = isPrivate ? [t("about.cookies.passphrase")] : [];
  return [
    [t("about.cookies.title"), t("about.cookies.text"), ...passphraseCookie],
    [t("about.guestName.title"), t("about.guestName.text")],
    [t("about.account.title"), t("about.account.text")],
    [t("about.games.title"), t("about.games.text", { invitePeriod, idlePeriod })],
    [t("about.rounds.title"), t("about.rounds.text")],
    [t("about.practice.title"), t("about.practice.text")],
    [t("about.tournaments.title"), t("about.tournaments.text", { idlePeriod })],
    ...(push ? [[t("about.notifications.title"), t("about.notifications.text")]] : []),
    [t("about.address.title"), t("about.address.text")],
    [t("about.log.title"), t("about.log.text")],
    [t("about.browser.title"), t("about.browser.text")],
  ];
}

/**
 * A titled card.
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function section(title, ...content) {
  return html("section", { class: "card glass" }, html("h2", {}, title), ...content);
}
