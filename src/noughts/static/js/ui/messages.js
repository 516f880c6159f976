/** Brief messages: toasts for everyone, and announcements for screen readers alone. */

import { html } from "./dom.js";

const TOAST_MS = 3500;
const MAX_ANNOUNCEMENTS = 6;

const toasts = /** @type {HTMLElement} */ (document.getElementById("toasts"));
const announcements = /** @type {HTMLElement} */ (document.getElementById("announcements"));

/**
 * Shows a toast in place of the last one, since only the newest is sure to be true.
 * @param {string} text
 */
export function toast(text) {
  const element = html("p", { class: "toast" }, text);
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/**
 * Has a screen reader say something, after whatever it is already saying.
 * @param {string} text
 */
export function announce(text) {
  announcements.append(html("p", {}, text));
  if (announcements.childElementCount > MAX_ANNOUNCEMENTS) announcements.firstChild?.remove();
}
