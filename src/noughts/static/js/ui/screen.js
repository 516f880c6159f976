/** Puts screens into the page's `<main>`, one at a time. */

import { t } from "../wording/messages.js";
import { html } from "./dom.js";

/** The same in every language. */
export const APP_NAME = "Noughts";

const main = /** @type {HTMLElement} */ (document.getElementById("stage"));

let title = document.title;
let titleCount = 0;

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
  title = subject === APP_NAME ? APP_NAME : t("page.tabTitle", { subject });
  drawTitle();
}

/**
 * Puts a number before the tab's title, on this screen and those that follow.
 * @param {number} count Nothing is shown for 0.
 */
export function setTitleCount(count) {
  titleCount = count;
  drawTitle();
}

function drawTitle() {
  const text = titleCount > 0 ? `(${titleCount}) ${title}` : title;
  if (document.title !== text) document.title = text;
}

/**
 * Shows a spinner. It fades in late, so a quick load shows nothing at all.
 * @param {string} [text]
 * @param {HTMLElement[]} actions
 */
export function showLoading(text = t("common.loading"), ...actions) {
  const spinner = html("div", { class: "spinner" });
  main.replaceChildren(
    html("div", { class: "loading" }, spinner, html("h1", {}, text), ...actions),
  );
}
