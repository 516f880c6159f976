/** The front page: a game is always one tap away. */

/** @import { Mark } from "../play/game.js" */

import { common, menu as words } from "../strings.js";
import { linkButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon, markShape } from "../ui/icons.js";
import { present } from "../ui/stage.js";
import { myGames } from "./my-games.js";
import { newGameButton } from "./new-game-button.js";

/** @type {Mark[]} */
const LOGO = ["X", "O", "O", "X"];

/** @param {AbortSignal} signal */
export function show(signal) {
  const tiles = LOGO.map((mark) => html("div", { class: "glass" }, markShape(mark)));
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
        newGameButton(signal),
        linkButton("secondary", "cpu", icon("chip"), words.playCpu),
        linkButton("quiet", "two-players", words.twoPlayers),
      ),
      myGames(signal),
    ),
  );
}
