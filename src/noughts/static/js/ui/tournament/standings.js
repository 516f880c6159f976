/** The standings of an arena or a round robin. */

/** @import { StandingRow } from "../../net/wire.d.ts" */

import { t } from "../../wording/messages.js";
import { html } from "../dom.js";
import { nickname } from "./nickname.js";

/** @typedef {NonNullable<StandingRow["tieBreak"]>} TieBreak */

/** The marks that tie a rank to its tie-break in the caption. */
const LETTERS = "abcdefg";
const FIGURES = /** @type {const} */ (["won", "drawn", "lost", "points"]);
const COLUMNS = /** @type {const} */ (["rank", "name", ...FIGURES]);

/**
 * The standings as a table.
 * @param {StandingRow[]} standings
 * @param {string} [you] The nickname to highlight.
 */
export function standingsTable(standings, you) {
  const tieBreaks = [...new Set(standings.flatMap(({ tieBreak }) => tieBreak ?? []))];
  const headings = COLUMNS.map((column) =>
    html(
      "th",
      { scope: "col" },
      html("span", { "aria-hidden": "true" }, t(`standings.columnInitials.${column}`)),
      html("span", { class: "visually-hidden" }, t(`standings.columns.${column}`)),
    ),
  );
  return html(
    "table",
    { class: "tournament-standings", "aria-label": t("standings.tableTitle") },
    keyTo(standings, tieBreaks),
    html("thead", {}, html("tr", {}, ...headings)),
    html(
      "tbody",
      {},
      ...standings.map((standing) => row(standing, standing.name === you, tieBreaks)),
    ),
  );
}

/**
 * The word for an entrant who has gone or has never come, or else nothing.
 * @param {StandingRow} standing
 */
export function remarkOn({ removed, departure, unplaced }) {
  if (removed)
    return departure === "removed"
      ? t("standings.entrantTags.removed")
      : t("standings.entrantTags.withdrew");
  return unplaced ? t("standings.entrantTags.neverCame") : "";
}

/**
 * The caption that explains whatever the points do not.
 * @param {StandingRow[]} standings
 * @param {TieBreak[]} tieBreaks
 */
function keyTo(standings, tieBreaks) {
  const entries = tieBreaks.flatMap((name, index) => [
    " ",
    html(
      "span",
      {},
      html("sup", { translate: "no" }, LETTERS[index]),
      t(`standings.tieBreaks.${name}`),
    ),
  ]);
  const leftEarly = standings.some(({ unplaced }) => unplaced === "left-early");
  return html(
    "caption",
    {},
    entries.length > 0 ? html("p", {}, t("standings.tieBreaksLabel"), ...entries) : "",
    leftEarly ? html("p", {}, t("standings.leftEarlyNote")) : "",
  );
}

/**
 * One entrant's row.
 * @param {StandingRow} standing
 * @param {boolean} mine
 * @param {TieBreak[]} tieBreaks Those in the caption.
 */
function row(standing, mine, tieBreaks) {
  const letter = standing.tieBreak && LETTERS[tieBreaks.indexOf(standing.tieBreak)];
  const remark = remarkOn(standing) || (mine && t("standings.entrantTags.you"));
  const tag = remark ? html("small", { class: "tag" }, remark) : "";
  return html(
    "tr",
    mine ? { class: "mine" } : {},
    html("td", {}, `${standing.rank}`, letter ? html("sup", { translate: "no" }, letter) : ""),
    html("th", { scope: "row" }, html("span", {}, nickname(standing.name), tag)),
    ...FIGURES.map((label) => html("td", {}, `${standing[label]}`)),
  );
}
