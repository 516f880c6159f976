/** The menu, which is the front page. */

/** @import { Mark } from "../../play/game.js" */

import { deviceStorage } from "../../storage.js";
import { common, menu as words } from "../../strings.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { showScreen } from "../../ui/screen.js";
import { newGameButton } from "../setup/new-game-button.js";
import { gameOptions } from "../setup/options.js";
import { accountNav } from "./account-nav.js";
import { myGames } from "./my-games.js";

/** @type {Mark[]} */
const LOGO = ["X", "O", "O", "X"];
/** Older tournaments are listed only on the page that takes a code. */
const RECENT_MS = 24 * 3600 * 1000;

/**
 * Shows the menu.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const tiles = LOGO.map((mark) => html("div", { class: "glass" }, markShape(mark)));
  const options = gameOptions();
  showScreen(
    html(
      "div",
      { class: "screen menu" },
      html(
        "header",
        {},
        html("div", { class: "logo" }, ...tiles),
        html("h1", {}, common.app),
        html("p", { class: "lead" }, words.tagline),
      ),
      html(
        "div",
        { class: "modes stack glass" },
        newGameButton(signal, options.read),
        html(
          "div",
          { class: "row" },
          linkButton("secondary", "cpu", icon("chip"), words.playCpu),
          linkButton("secondary", "quick", icon("bolt"), words.quick),
        ),
        html(
          "div",
          { class: "row others" },
          linkButton("quiet", "two-players", icon("pair"), words.twoPlayers),
          linkButton("quiet", "room", icon("door"), words.room),
          linkButton("quiet", "live", icon("eye"), words.live),
          linkButton("quiet", "t", icon("cup"), words.tournament),
        ),
        options.element,
      ),
      accountNav(signal),
      recentTournaments(),
      myGames(signal),
    ),
  );
}

/** The list of recent tournaments. Its code is loaded only if this browser has been in one. */
function recentTournaments() {
  const slot = html("div", { hidden: "" });
  if (deviceStorage.read("passes")) {
    import("../tournament/my-tournaments.js").then(
      ({ myTournaments }) => slot.replaceWith(myTournaments(RECENT_MS)),
      () => slot.remove(),
    );
  }
  return slot;
}
