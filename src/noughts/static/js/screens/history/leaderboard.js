/** The best ratings on this server, in the server's order. */

/** @import { Standing } from "../../net/records.js" */

import { fetchMe } from "../../net/account.js";
import { fetchLeaderboard, profilePath } from "../../net/records.js";
import { urlOf } from "../../router.js";
import { notices, recordWords, leaderboardWords as words } from "../../strings.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { playerName } from "../../ui/player-name.js";
import { ratingFigure } from "./figures.js";
import { emptyState, loaded, showPage } from "./page.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const loading = Promise.all([fetchLeaderboard(), fetchMe()]);
  const found = await loaded(loading, notices["no-page"], signal);
  if (!found) return;
  const [standings, me] = found;
  if (standings.length === 0) {
    const play = linkButton("primary", "quick", words.play);
    return showPage(words.title, emptyState(words.empty, play));
  }

  const headings = [words.rank, words.player, words.rounds, words.rating];
  const rows = standings.map((standing, index) =>
    row(standing, index + 1, me.account && me.name === standing.name),
  );
  const table = html(
    "table",
    { class: "standings glass", "aria-label": words.title },
    html(
      "thead",
      {},
      html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
    ),
    html("tbody", {}, ...rows),
  );
  const note = html("p", { class: "hint" }, `${recordWords.provisionalNote} ${words.order}`);
  showPage(words.title, table, ...(standings.some((s) => s.provisional) ? [note] : []));
}

/**
 * @param {Standing} standing
 * @param {number} rank
 * @param {boolean} isMine
 */
function row(standing, rank, isMine) {
  const { name, rounds } = standing;
  const shown = playerName({ name, account: true }, name);
  const link = html("a", { href: urlOf(profilePath(name)).href }, shown);
  if (isMine) link.append(" ", html("small", { class: "tag" }, words.you));
  return html(
    "tr",
    isMine ? { class: "mine" } : {},
    html("td", {}, `${rank}`),
    html("th", { scope: "row" }, link),
    html("td", {}, `${rounds}`),
    html("td", {}, ratingFigure(standing)),
  );
}
