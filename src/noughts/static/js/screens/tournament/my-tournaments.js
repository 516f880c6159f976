/** The list of tournaments that this browser organises, or has entered. */

/** @import { TournamentKey } from "../../net/tournament-keys.js" */

import { tournamentPath } from "../../net/links.js";
import { allTournamentKeys } from "../../net/tournament-keys.js";
import { urlOf } from "../../router.js";
import { chosenName, html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../wording/messages.js";

/**
 * The list, or nothing if it would be empty.
 * @param {number} [withinMs] Leaves out those that were last opened longer ago.
 */
export function myTournaments(withinMs = Infinity) {
  const keys = allTournamentKeys().filter(({ usedAt }) => Date.now() - usedAt < withinMs);
  if (keys.length === 0) return "";
  return html(
    "section",
    { class: "my-games", "aria-label": t("tournament.mine.title") },
    html("h2", {}, t("tournament.mine.title")),
    html("div", { class: "game-lists glass" }, html("ul", {}, ...keys.map(entry))),
  );
}

/**
 * One tournament's row.
 * @param {TournamentKey} saved
 */
function entry({ code, role, name }) {
  const badge = html("div", { class: "badge" }, icon("cup"));
  const summary = html(
    "div",
    { class: "summary" },
    html("div", { class: "heading" }, chosenName(name)),
    html("small", {}, t(`tournament.mine.roles.${role}`), " · ", chosenName(code, { dir: "ltr" })),
  );
  const { href } = urlOf(tournamentPath(code, role));
  return html("li", {}, html("a", { href }, badge, summary));
}
