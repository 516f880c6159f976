/** A round robin's standings. */

/** @import { StandingRow } from "../../net/wire.d.ts" */

import { results as words } from "../../strings/tournament/common.js";
import { html } from "../dom.js";
import { nickname } from "./nickname.js";

const FIGURES = /** @type {const} */ (["won", "drawn", "lost", "points"]);
const COLUMNS = /** @type {const} */ (["rank", "name", ...FIGURES]);

/**
 * The standings as a table.
 * @param {StandingRow[]} standings
 * @param {string} [you] The nickname to highlight.
 */
export function standingsTable(standings, you) {
  const headings = COLUMNS.map((column) =>
    html(
      "th",
      { scope: "col" },
      html("span", { "aria-hidden": "true" }, words.initials[column]),
      html("span", { class: "visually-hidden" }, words.columns[column]),
    ),
  );
  return html(
    "table",
    { class: "tournament-standings", "aria-label": words.titles["round-robin"] },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...standings.map((standing) => row(standing, standing.name === you))),
  );
}

/**
 * One entrant's row.
 * @param {StandingRow} standing
 * @param {boolean} mine
 */
function row(standing, mine) {
  const remark = standing.removed ? words.removed : mine && words.you;
  const tag = remark ? html("small", { class: "tag" }, remark) : "";
  return html(
    "tr",
    mine ? { class: "mine" } : {},
    html("td", {}, `${standing.rank}`),
    html("th", { scope: "row" }, html("span", {}, nickname(standing.name), tag)),
    ...FIGURES.map((label) => html("td", {}, `${standing[label]}`)),
  );
}
