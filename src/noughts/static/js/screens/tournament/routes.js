/** Which of a tournament's addresses shows which screen, and the style sheets that each needs. */

/** @import { Screen } from "../../main.js" */

import { withStyles } from "../../style-sheets.js";

/**
 * Loads the screen for a path, or returns null if there is none.
 * @param {string} path In any case, as people type these from a projector.
 */
export function screenAt(path) {
  switch (path.toLowerCase().replace(/^t\/[^/]+/, "t/<code>")) {
    case "tournament":
      return withTournamentStyles(import("./organiser/create.js"), "tournament");
    case "t":
      return withTournamentStyles(import("./entrant/code-form.js"), "tournament");
    case "t/<code>":
      return withTournamentStyles(
        import("./entrant/entrant.js"),
        "tournament",
        "tournament-results",
      );
    case "t/<code>/organise":
      return withTournamentStyles(
        import("./organiser/organiser.js"),
        "tournament",
        "tournament-results",
      );
    case "t/<code>/screen":
      return withTournamentStyles(
        import("./projector/projector.js"),
        "tournament-results",
        "projector",
      );
    default:
      return null;
  }
}

/**
 * Waits for a screen and its style sheets.
 * @param {Promise<Screen>} screen
 * @param {string[]} names
 */
function withTournamentStyles(screen, ...names) {
  return withStyles(screen, ...names.map((name) => `tournament/${name}`));
}
