/** The front page: a game is always one tap away. */

/** @import { Mark } from "../play/game.js" */

import { common, menu as words } from "../strings.js";
import { linkButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon, markShape } from "../ui/icons.js";
import { present } from "../ui/stage.js";
import { accountNav } from "./account/nav.js";
import { myGames } from "./my-games.js";
import { newGameButton } from "./new-game-button.js";
import { gameOptions } from "./options.js";

/** @type {Mark[]} */
const LOGO = ["X", "O", "O", "X"];

/** @param {AbortSignal} signal */
export function show(signal) {
  const tiles = LOGO.map((mark) => html("div", { class: "glass" }, markShape(mark)));
  const options = gameOptions();
  present(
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
        ),
        options.element,
      ),
      accountNav(signal),
      myGames(signal),
    ),
  );
}
