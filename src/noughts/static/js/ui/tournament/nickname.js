/** An entrant's name. It is cut short to fit, and never reorders the text around it. */

import { chosenName, html } from "../dom.js";
import { botTag } from "../player-name.js";

/** @type {Set<string>} */
let bots = new Set();

/**
 * Records which entrants are bots, in the tournament that is on screen.
 * @param {string[]} nicknames
 */
export function setBots(nicknames) {
  bots = new Set(nicknames);
}

/**
 * Whether the entrant with a nickname is a bot.
 * @param {string} name
 */
export function isBot(name) {
  return bots.has(name);
}

/**
 * A nickname as an element. A bot's has a tag, outside the part that is cut short.
 * @param {string} name
 * @param {boolean} [bot] For a name that the tournament's overview does not have.
 */
export function nickname(name, bot = isBot(name)) {
  const text = chosenName(name, { class: "nickname" });
  return bot ? html("span", { class: "player-name" }, text, " ", botTag()) : text;
}
