/** The practice page's two grids, with a row for each variant: puzzles solved, and levels beaten. */

/** @import { Variant } from "../../net/protocol.js" */
/** @import { LevelProgress, ListedPuzzle, Progress } from "../../net/wire.d.ts" */
/** @import { Child } from "../../ui/dom.js" */

import { cpuPath, puzzlePath } from "../../net/practice.js";
import { urlOf } from "../../router.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t, tGroup } from "../../wording/messages.js";

const GOAL_ICONS = /** @type {const} */ ({ win: "forward", draw: "handshake" });

/**
 * A link in a grid.
 * @typedef {object} Tile
 * @property {string} path
 * @property {string} label All that a screen reader needs: the row, the column and the state.
 * @property {Child} content
 * @property {number} share How much of it is done, from 0 to 1.
 * @property {boolean} [isNext]
 */

/**
 * How many puzzles of each variant and grade are solved. A tile opens the first that is not.
 * @param {ListedPuzzle[]} puzzles
 */
export function puzzleGrid(puzzles) {
  return grid(puzzles, tGroup("puzzle.grades"), (variant, grade) => {
    const group = puzzles.filter((each) => each.variant === variant && each.grade === grade);
    if (group.length === 0) return null;
    const unsolved = group.filter((each) => !each.solved);
    const solved = group.length - unsolved.length;
    return {
      path: puzzlePath((unsolved[0] ?? group[0]).id),
      label: t("practice.puzzleTile", {
        variant: t(`variants.${variant}.name`),
        grade: t(`puzzle.grades.${group[0].grade}`),
        count: solved,
        total: group.length,
      }),
      content: `${solved}/${group.length}`,
      share: solved / group.length,
    };
  });
}

/**
 * Which of the CPU's levels are beaten in each variant. A tile starts a game against its level.
 * @param {Progress} progress
 */
export function levelGrid({ levels, next }) {
  const element = grid(levels, tGroup("levels"), (variant, level) => {
    const found = levels.find((each) => each.variant === variant && each.level === level);
    if (!found) return null;
    const state = found.reached ? "reached" : "notYet";
    return {
      path: cpuPath(found),
      label: t(`practice.levelTile.${found.goal}.${state}`, levelNames(found)),
      content: icon(found.reached ? "check" : GOAL_ICONS[found.goal]),
      share: Number(found.reached),
      isNext: next?.variant === variant && next.level === level,
    };
  });
  if (levels.some(({ goal, reached }) => goal === "draw" && !reached)) {
    const legend = [icon(GOAL_ICONS.draw), t("practice.drawCounts")];
    element.append(html("p", { class: "hint", "aria-hidden": "true" }, ...legend));
  }
  return element;
}

/**
 * The names of a level and its variant, as a message's values.
 * @param {LevelProgress} progress
 */
export function levelNames({ variant, level }) {
  return { variant: t(`variants.${variant}.name`), level: t(`levels.${level}`) };
}

/**
 * A grid of tiles.
 * @param {{variant: Variant}[]} entries Each variant among them gets a row.
 * @param {Record<string, string>} columns Each column's heading, by its key.
 * @param {(variant: Variant, column: string) => Tile | null} tileAt
 */
function grid(entries, columns, tileAt) {
  const headings = Object.values(columns).map((heading) => html("span", {}, heading));
  const rows = [...new Set(entries.map(({ variant }) => variant))].map((variant) => {
    const tiles = Object.entries(columns).map(([column, heading]) => {
      const tile = tileAt(variant, column);
      return tile ? tileLink(tile, heading) : html("span", { class: "no-tile" });
    });
    return html("li", {}, html("strong", {}, t(`variants.${variant}.name`)), ...tiles);
  });
  const element = html(
    "div",
    { class: "progress-grid glass" },
    html("div", { class: "headings", "aria-hidden": "true" }, html("span"), ...headings),
    html("ul", {}, ...rows),
  );
  element.style.setProperty("--tiles", `${headings.length}`);
  return element;
}

/**
 * A tile's link.
 * @param {Tile} tile
 * @param {string} heading Its column's, which it shows when large text leaves no room for columns.
 */
function tileLink({ path, label, content, share, isNext = false }, heading) {
  const attributes = { href: urlOf(path).href, "aria-label": label };
  const link = html("a", attributes, html("small", {}, heading), content);
  link.style.setProperty("--share", `${share}`);
  link.classList.toggle("complete", share === 1);
  link.classList.toggle("next", isNext);
  return link;
}
