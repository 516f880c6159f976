/** The top of the menu: the app's name, the player's, and a notice of games that wait for them. */

/** @import { Overview } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { fetchMe } from "../../net/account.js";
import { button, linkButton } from "../../ui/controls.js";
import { html, setChildren, setText } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { playerName } from "../../ui/player-name.js";
import { APP_NAME } from "../../ui/screen.js";
import { t } from "../../wording/messages.js";

/** @type {Mark[]} */
const LOGO = ["X", "O", "O", "X"];

/** The app's logo. */
export function logo() {
  return html("div", { class: "logo" }, ...LOGO.map((mark) => markShape(mark)));
}

/**
 * The header, and a function that has it say how many games are waiting.
 * @param {() => void} showWaiting Takes the player to those games.
 * @param {AbortSignal} signal
 */
export function menuHeader(showWaiting, signal) {
  const count = html("span");
  const waiting = button("quiet", showWaiting, count, icon("down"));
  waiting.hidden = true;
  const tagline = html("p", { class: "lead" }, t("menu.tagline"));
  const element = html(
    "header",
    {},
    logo(),
    html("h1", { translate: "no" }, APP_NAME),
    accountNav(signal),
    alertsButton(signal),
    html("div", { class: "greeting", "aria-live": "polite" }, waiting, tagline),
  );

  /** @param {Overview} overview */
  function draw({ games, challenges }) {
    const needed = games.filter((game) => game.needsYou).length;
    waiting.hidden = needed + challenges.length === 0;
    const key = needed ? "menu.gamesWaiting" : "menu.challengesWaiting";
    setText(count, t(key, { count: needed + challenges.length }));
  }

  return { element, draw };
}

/**
 * The link to the account or to signing in, once it is known which.
 * @param {AbortSignal} signal
 */
function accountNav(signal) {
  const nav = html("nav", { class: "account-link", "aria-label": t("menu.accountLink") });

  function load() {
    fetchMe().then(
      (me) => {
        if (me.takenName)
          offer("account", t("menu.renameLink"), html("p", {}, t("account.nameTaken")));
        else if (me.name === null) offer("sign-in", t("menu.signInLink"));
        else offer("account", playerName(me, t("menu.accountLink")));
      },
      () => nav.hasChildNodes() || offer("account", t("menu.accountLink")),
    );
  }

  /**
   * Shows a link. One that has not changed stays, as it may hold the focus.
   * @param {string} path
   * @param {string | Node} label
   * @param {Node[]} notes
   */
  function offer(path, label, ...notes) {
    setChildren(nav, linkButton("quiet", path, label), ...notes);
  }

  // The player may have signed in or out in another tab.
  document.addEventListener("visibilitychange", () => document.hidden || load(), { signal });
  load();
  return nav;
}

/**
 * The button for the sound and notification settings, whose code is loaded when it is pressed.
 * @param {AbortSignal} signal
 */
function alertsButton(signal) {
  function open() {
    import("../../alerts/settings.js").then(
      ({ openAlertSettings }) => signal.aborted || openAlertSettings(signal),
      () => toast(t("common.unreachable")),
    );
  }

  const element = button("quiet", open, icon("bell"));
  element.classList.add("alerts-button");
  element.setAttribute("aria-label", t("menu.alertsButton"));
  return element;
}
