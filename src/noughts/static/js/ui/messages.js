/** Passing remarks: toasts for everyone, and announcements for screen readers alone. */

import { html } from "./dom.js";

const TOAST_MS = 3500;
const MAX_ANNOUNCEMENTS = 6;

const toasts = /** @type {HTMLElement} */ (document.getElementById("toasts"));
const announcements = /** @type {HTMLElement} */ (document.getElementById("announcements"));

/**
 * Replaces the toast before it: only the newest is sure to be true.
 * @param {string} text
 */
export function toast(text) {
  const element = html("p", { class: "toast" }, text);
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/**
 * Appends, so that words said in quick succession are all heard, in order.
 * @param {string} text
 */
export function announce(text) {
  announcements.append(html("p", {}, text));
  if (announcements.childElementCount > MAX_ANNOUNCEMENTS) announcements.firstChild?.remove();
}
