/** Asks for a private server's passphrase: on a card in place of a page, or in a dialog over one. */

/** @import { Overview, ServerInfo } from "../../net/wire.d.ts" */

import { isCookielessFrame, setAdmitted } from "../../net/access.js";
import { fetchOverview, RequestError } from "../../net/api.js";
import { Poll, SLOW_MS } from "../../net/poll.js";
import { fetchServer, givePassphrase } from "../../net/server.js";
import { currentPath, navigate } from "../../router.js";
import { button, linkButton, ownTabLink } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { form, submitButton } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { APP_NAME, showScreen } from "../../ui/screen.js";
import { t } from "../../wording/messages.js";
import { passwordField } from "../account/password-field.js";
import { gameLists } from "../menu/game-lists.js";
import { logo } from "../menu/header.js";
import { myTournaments } from "../tournament/my-tournaments.js";

/** @type {HTMLDialogElement | undefined} */
let dialog;

/**
 * Shows the card, and then the page that the address names. It polls, since another tab may give
 * the passphrase, and a guest's games are listed under it.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const lists = gameLists(() => {}, signal);
  const games = html(
    "section",
    { class: "my-games", "aria-label": t("myGames.title"), hidden: "" },
    html("h2", {}, t("myGames.title")),
    lists.element,
  );
  const screen = passphraseScreen(goOn, games);

  function goOn() {
    if (!signal.aborted) navigate(currentPath(), { replace: true });
  }

  function reveal() {
    if (!screen.isConnected) showScreen(screen);
  }

  /** @param {[ServerInfo, Overview | null]} replies */
  function received([server, overview]) {
    if (server.admitted || !server.private) {
      setAdmitted(true);
      return goOn();
    }
    if (overview) {
      const open = withoutRooms(overview);
      lists.draw(open);
      games.hidden = open.games.length + open.finished.length === 0;
    }
    reveal();
  }

  const load = () => Promise.all([fetchServer(), fetchOverview().catch(() => null)]);
  const poll = new Poll(load, { received, failed: reveal }, signal);
  poll.intervalMs = SLOW_MS;
  poll.pausesWhileHidden = true;
}

/**
 * Asks in a dialog, for a screen that needs no passphrase itself and may hold a game in play.
 * @param {AbortSignal} signal
 */
export function openPassphraseDialog(signal) {
  if (dialog?.open || signal.aborted) return;
  const entry = passphraseForm(() => {
    dialog?.close();
    toast(t("passphrase.acceptedToast"));
  });
  const cancel = button("quiet", () => dialog?.close(), t("form.cancel"));
  dialog = openDialog(heading(), [entry, cancel], signal);
}

/**
 * The card, with what can be done without the passphrase under it.
 * @param {() => void} onAdmitted
 * @param {HTMLElement} games
 */
function passphraseScreen(onAdmitted, games) {
  const { title, lead } = heading();
  return html(
    "div",
    { class: "screen stack passphrase" },
    html(
      "div",
      { class: "card glass" },
      html("div", { class: "brand", translate: "no" }, logo(), APP_NAME),
      html("h1", {}, title),
      html("p", { class: "lead" }, lead),
      passphraseForm(onAdmitted),
    ),
    games,
    myTournaments(),
    html("p", { class: "hint" }, t("passphrase.notNeeded")),
    linkButton("secondary", "t", icon("cup"), t("passphrase.tournamentCodeLink")),
    html(
      "div",
      { class: "tools" },
      linkButton("quiet", "about", t("menu.aboutLink")),
      isCookielessFrame ? "" : linkButton("quiet", "account", t("passphrase.myDataLink")),
    ),
  );
}

/** The words above the form. */
function heading() {
  const lead = isCookielessFrame ? t("frame.noPassphrase") : t("passphrase.lead");
  return { title: t("passphrase.title"), lead };
}

/**
 * The form, or where no cookie could be kept, the link to a tab in which one can.
 * @param {() => void} onAdmitted
 */
function passphraseForm(onAdmitted) {
  if (isCookielessFrame) return ownTabLink("primary");
  // A password manager would otherwise fill in an account's password.
  const field = passwordField(
    t("passphrase.label"),
    { name: "passphrase", autocomplete: "off" },
    t("passphrase.hint"),
  );
  return form([field], submitButton("primary", t("passphrase.submitButton")), async () => {
    if (!field.value.trim()) return field.showError(t("passphrase.missing"));
    try {
      await givePassphrase(field.value);
    } catch (error) {
      if (!(error instanceof RequestError) || error.cause !== "wrong-passphrase") throw error;
      return field.showError(error.message);
    }
    onAdmitted();
  });
}

/**
 * An overview of the games that open without the passphrase.
 * @param {Overview} overview
 * @returns {Overview}
 */
function withoutRooms({ games, finished }) {
  const byLink = (/** @type {Overview["games"]} */ list) => list.filter(({ room }) => !room);
  return { games: byLink(games), finished: byLink(finished), rooms: [], challenges: [] };
}
