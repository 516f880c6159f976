/** A player's name, wherever one is shown. */

import { guestTag } from "../strings/account.js";
import { chosenName, html } from "./dom.js";

/**
 * A name as an element. A guest's name always has a tag, outside the part that is cut short, so
 * nothing that a guest types can look like an account.
 * @param {{name: string | null, account: boolean}} player
 * @param {string} fallback For a player with no name.
 */
export function playerName({ name, account }, fallback) {
  const text = name === null ? html("bdi", {}, fallback) : chosenName(name);
  const element = html("span", { class: "player-name" }, text);
  if (name !== null && !account) element.append(" ", html("small", { class: "tag" }, guestTag));
  return element;
}
