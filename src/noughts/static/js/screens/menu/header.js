/** The top of the menu: the app's name, the player's, and a notice of games that wait for them. */

/** @import { Overview } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { fetchMe } from "../../net/account.js";
import { accountNavWords } from "../../strings/account.js";
import { common, refusal } from "../../strings/common.js";
import { menu as words } from "../../strings/menu.js";
import { loadStyleSheet } from "../../style-sheets.js";
import { button, linkButton } from "../../ui/controls.js";
import { html, setChildren, setText } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { playerName } from "../../ui/player-name.js";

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
  const tagline = html("p", { class: "lead" }, words.tagline);
  const element = html(
    "header",
    {},
    logo(),
    html("h1", {}, common.app),
    accountNav(signal),
    alertsButton(signal),
    html("div", { class: "greeting", "aria-live": "polite" }, waiting, tagline),
  );

  /** @param {Overview} overview */
  function draw({ games, challenges }) {
    const needed = games.filter((game) => game.needsYou).length;
    waiting.hidden = needed + challenges.length === 0;
    const text = needed ? words.gamesWaiting : words.challengesWaiting;
    setText(count, text(needed + challenges.length));
  }

  return { element, draw };
}

/**
 * The link to the account or to signing in, once it is known which.
 * @param {AbortSignal} signal
 */
function accountNav(signal) {
  const words = accountNavWords;
  const nav = html("nav", { class: "account-link", "aria-label": words.account });

  function load() {
    fetchMe().then(
      (me) => {
        if (me.takenName) offer("account", words.rename, html("p", {}, words.nameTaken));
        else if (me.name === null) offer("sign-in", words.signIn);
        else offer("account", playerName(me, words.account));
      },
      () => nav.hasChildNodes() || offer("account", words.account),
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
    Promise.all([import("../../alerts/settings.js"), loadStyleSheet("lobby/alerts")]).then(
      ([{ openAlertSettings }]) => signal.aborted || openAlertSettings(signal),
      () => toast(refusal("unreachable")),
    );
  }

  const element = button("quiet", open, icon("bell"));
  element.classList.add("alerts-button");
  element.setAttribute("aria-label", words.alerts);
  return element;
}
