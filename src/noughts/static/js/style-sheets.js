/** Loads the style sheets that the menu does not need, and that so do not come with the page. */

import { urlOf } from "./router.js";
import { html } from "./ui/dom.js";

/** What the screens beyond the menu share. Those of tournaments and practice add their own. */
const SCREEN_SHEETS = [
  "game/board",
  "game/big-boards",
  "lobby/share",
  "game/game",
  "game/scoreboard",
  "game/offers",
  "history/history",
  "history/ratings",
  "history/coach",
  "lobby/game-lists",
  "lobby/alerts",
];

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/** Loads the style sheets for the screens beyond the menu. */
export function loadScreenStyles() {
  return Promise.all(SCREEN_SHEETS.map(loadStyleSheet));
}

/**
 * Waits for a screen and the style sheets that it alone needs.
 * @template Screen
 * @param {Promise<Screen>} screen
 * @param {string[]} names
 */
export async function withStyles(screen, ...names) {
  await Promise.all([screen, ...names.map(loadStyleSheet)]);
  return screen;
}

/**
 * Adds a style sheet to the page, once. One that failed to load is tried again.
 * @param {string} name Its path in `css/`, with no extension.
 */
export function loadStyleSheet(name) {
  const loading = requested.get(name) ?? addLink(name);
  requested.set(name, loading);
  return loading;
}

/**
 * Links to a style sheet, and waits for it.
 * @param {string} name
 */
function addLink(name) {
  const link = html("link", { rel: "stylesheet", href: urlOf(`static/css/${name}.css`).href });
  // The sheet for forced colours overrides the others, so it stays last.
  document.getElementById("forced-colors")?.before(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      requested.delete(name);
      reject(new Error(`${link.href} did not load`));
    };
  });
}
