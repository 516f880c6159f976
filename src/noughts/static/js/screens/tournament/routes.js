/** Which of a tournament's addresses shows which screen. */

/**
 * Loads the screen for a path, or returns null if there is none.
 * @param {string} path In any case, as people type these from a projector.
 */
export function screenAt(path) {
  switch (path.toLowerCase().replace(/^t\/[^/]+/, "t/<code>")) {
    case "tournament":
      return import("./organiser/create.js");
    case "t":
      return import("./entrant/code-form.js");
    case "t/<code>":
      return import("./entrant/entrant.js");
    case "t/<code>/organise":
      return import("./organiser/organiser.js");
    case "t/<code>/screen":
      return import("./projector/projector.js");
    default:
      return null;
  }
}
