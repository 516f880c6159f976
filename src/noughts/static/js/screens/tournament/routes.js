/** Which of a tournament's addresses shows which screen, and the style sheets that each needs. */

/** @import { Screen } from "../../main.js" */

import { loadStyleSheet } from "../../style-sheets.js";

/**
 * Loads the screen for a path, or returns null if there is none.
 * @param {string} path In any case, as people type these from a projector.
 */
export function screenAt(path) {
  switch (path.toLowerCase().replace(/^t\/[^/]+/, "t/<code>")) {
    case "tournament":
      return withStyles(import("./organiser/create.js"), "tournament");
    case "t":
      return withStyles(import("./entrant/code-form.js"), "tournament");
    case "t/<code>":
      return withStyles(import("./entrant/entrant.js"), "tournament", "tournament-results");
    case "t/<code>/organise":
      return withStyles(import("./organiser/organiser.js"), "tournament", "tournament-results");
    case "t/<code>/screen":
      return withStyles(import("./projector/projector.js"), "tournament-results", "projector");
    default:
      return null;
  }
}

/**
 * Waits for a screen and its style sheets.
 * @param {Promise<Screen>} screen
 * @param {string[]} names
 */
async function withStyles(screen, ...names) {
  await Promise.all([screen, ...names.map((name) => loadStyleSheet(`tournament/${name}`))]);
  return screen;
}
