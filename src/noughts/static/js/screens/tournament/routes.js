/** Which of a tournament's addresses shows which screen, and the style sheets that each needs. */

/** @import { Screen } from "../../main.js" */

import { urlOf } from "../../router.js";
import { html } from "../../ui/dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path In any case, as people type these from a projector. */
export function screenAt(path) {
  switch (path.toLowerCase().replace(/^t\/[^/]+/, "t/<code>")) {
    case "tournament":
      return styled(import("./organiser/create.js"), "tournament");
    case "t":
      return styled(import("./entrant/code-form.js"), "tournament");
    case "t/<code>":
      return styled(import("./entrant/entrant.js"), "tournament", "tournament-results");
    case "t/<code>/organise":
      return styled(import("./organiser/organiser.js"), "tournament", "tournament-results");
    case "t/<code>/screen":
      return styled(import("./projector/projector.js"), "tournament-results", "projector");
    default:
      return null;
  }
}

/**
 * @param {Promise<Screen>} screen
 * @param {string[]} names
 */
async function styled(screen, ...names) {
  await Promise.all([screen, ...names.map(loadSheet)]);
  return screen;
}

/** @param {string} name */
function loadSheet(name) {
  if (!sheets.has(name)) {
    const link = html("link", { rel: "stylesheet", href: urlOf(`static/css/${name}.css`).href });
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = reject;
    });
    sheets.set(name, loaded);
    document.head.append(link);
  }
  return sheets.get(name);
}
