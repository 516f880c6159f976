/** A player's name, wherever one is shown. */

import { t } from "../wording/messages.js";
import { chosenName, html } from "./dom.js";

/**
 * A name as an element. A guest's name always has a tag, outside the part that is cut short, so
 * nothing that a guest types can look like an account. So does a bot's.
 * @param {{name: string | null, account: boolean, bot?: boolean}} player
 * @param {string} fallback For a player with no name.
 */
export function playerName({ name, account, bot }, fallback) {
  const text = name === null ? html("bdi", {}, fallback) : chosenName(name);
  const element = html("span", { class: "player-name" }, text);
  const isNamedGuest = name !== null && !account;
  if (bot) element.append(" ", botTag(isNamedGuest));
  else if (isNamedGuest) element.append(" ", html("small", { class: "tag" }, t("names.guestTag")));
  return element;
}

/** The tag that follows a bot's name. */
export function botTag(isGuest = false) {
  if (isGuest) return html("small", { class: "tag bot two-lines" }, t("names.guestBotTag"));
  return html("small", { class: "tag bot" }, t("names.botTag"));
}
