/** What the pages of records share: a title bar, and the ways that loading one can end. */

import { RequestError } from "../net/api.js";
import { MENU } from "../router.js";
import { common, refusal, recordWords as words } from "../strings.js";
import { button, linkButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon, markShape } from "../ui/icons.js";
import { present } from "../ui/screen.js";
import { showCard } from "./notice.js";

/** @typedef {{title: string, lead: string}} Words */

/**
 * @template T
 * @param {Promise<T>} loading
 * @param {Words} missing What to say if the address names nothing.
 * @param {AbortSignal} signal
 * @returns {Promise<T | null>} Null if the player has left, or has been told what went wrong.
 */
export async function loaded(loading, missing, signal) {
  try {
    const found = await loading;
    return signal.aborted ? null : found;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (!signal.aborted) showFailure(error.code, missing);
    return null;
  }
}

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 */
export function showPage(title, ...content) {
  const back = linkButton("quiet", MENU, icon("back"), common.menu);
  back.setAttribute("aria-label", common.backToMenu);
  const bar = html("header", { class: "title-bar" }, back, html("h1", {}, title));
  present(html("div", { class: "screen stack records" }, bar, ...content));
}

/**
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
 * @param {string} code
 * @param {Words} missing
 */
function showFailure(code, missing) {
  if (code === "not-found" || code === "bad-request") {
    showCard(missing, linkButton("primary", MENU, common.backToMenu));
  } else {
    const retry = button("primary", () => location.reload(), common.tryAgain);
    const back = linkButton("quiet", MENU, common.backToMenu);
    showCard({ title: words.failed, lead: refusal(code) }, retry, back);
  }
}
