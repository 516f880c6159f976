/** Puts screens into the page's `<main>`, one at a time. */

import { common } from "../strings.js";
import { html } from "./dom.js";

const main = /** @type {HTMLElement} */ (document.getElementById("stage"));

/**
 * Shows a screen, and moves focus to its heading as loading a page would.
 * @param {HTMLElement} screen
 */
export function showScreen(screen) {
  main.replaceChildren(screen);
  scrollTo(0, 0);
  const heading = screen.querySelector("h1");
  if (!heading) return;
  setTabTitle(heading.textContent);
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/**
 * Sets the browser tab's title.
 * @param {string} subject
 */
export function setTabTitle(subject) {
  document.title = common.tabTitle(subject);
}

/**
 * Shows a spinner. It fades in late, so a quick load shows nothing at all.
 * @param {string} [text]
 * @param {HTMLElement[]} actions
 */
export function showLoading(text = common.loading, ...actions) {
  const spinner = html("div", { class: "spinner" });
  main.replaceChildren(
    html("div", { class: "loading" }, spinner, html("h1", {}, text), ...actions),
  );
}
