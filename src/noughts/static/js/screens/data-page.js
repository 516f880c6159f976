/** The layout of a page that shows fetched data, with its empty and error states. */

import { RequestError } from "../net/api.js";
import { MENU } from "../router.js";
import { button, linkButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon, markShape } from "../ui/icons.js";
import { showScreen } from "../ui/screen.js";
import { t } from "../wording/messages.js";
import { showCard } from "./notice.js";

/** @typedef {{title: string, lead: string}} Words */

/**
 * Waits for a page's data, and shows an error screen if it cannot be had.
 * @template T
 * @param {Promise<T>} loading
 * @param {Words} missing What to say if the address names nothing.
 * @param {AbortSignal} signal
 * @returns {Promise<T | null>} Null if the player has left, or has been told what went wrong.
 */
export async function loadOrExplain(loading, missing, signal) {
  try {
    const found = await loading;
    return signal.aborted ? null : found;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (!signal.aborted) showFailure(error, missing);
    return null;
  }
}

/**
 * Shows content under a title bar.
 * @param {string} title
 * @param {HTMLElement[]} content
 */
export function showDataPage(title, ...content) {
  const back = linkButton("quiet", MENU, icon("back"), t("common.menu"));
  back.setAttribute("aria-label", t("common.backToMenu"));
  const bar = html("header", { class: "title-bar" }, back, html("h1", {}, title));
  const screen = html("div", { class: "screen stack data-page" }, bar, ...content);
  showScreen(screen);
  return screen;
}

/**
 * A card for a list with nothing in it.
 * @param {Words} words
 * @param {HTMLElement[]} actions
 */
export function emptyState({ title, lead }, ...actions) {
  return html(
    "div",
    { class: "card glass" },
    html("div", { class: "emblem" }, markShape("X"), markShape("O")),
    html("h2", {}, title),
    html("p", { class: "lead" }, lead),
    ...actions,
  );
}

/**
 * Shows "not found", or another error with a button to try again.
 * @param {RequestError} error
 * @param {Words} missing
 */
function showFailure({ code, message }, missing) {
  if (code === "not-found" || code === "bad-request") {
    showCard(missing, linkButton("primary", MENU, t("common.backToMenu")));
  } else {
    const retry = button("primary", () => location.reload(), t("common.tryAgain"));
    const back = linkButton("quiet", MENU, t("common.backToMenu"));
    showCard({ title: t("notices.pageFailedTitle"), lead: message }, retry, back);
  }
}
