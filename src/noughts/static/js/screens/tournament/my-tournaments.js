/** The way back to the tournaments that this browser organises, or has entered. */

/** @import { Pass } from "../../net/tournament-keys.js" */

import { tournamentPath } from "../../net/links.js";
import { allPasses } from "../../net/tournament-keys.js";
import { urlOf } from "../../router.js";
import { menu as words } from "../../strings.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @param {number} [withinMs] Leaves out those that were last opened longer ago. */
export function myTournaments(withinMs = Infinity) {
  const passes = allPasses().filter(({ usedAt }) => Date.now() - usedAt < withinMs);
  if (passes.length === 0) return "";
  return html(
    "section",
    { class: "my-games", "aria-label": words.tournaments },
    html("h2", {}, words.tournaments),
    html("ul", { class: "glass" }, ...passes.map(entry)),
  );
}

/** @param {Pass} pass */
function entry({ code, role, name }) {
  const badge = icon("cup");
  badge.classList.add("badge");
  const title = html("strong", {}, html("bdi", {}, name));
  const summary = html("span", {}, title, html("small", {}, `${words.roles[role]} · ${code}`));
  const { href } = urlOf(tournamentPath(code, role));
  return html("li", {}, html("a", { href }, badge, summary, icon("forward")));
}
