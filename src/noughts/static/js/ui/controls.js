/** Buttons, and links that look like them. */

/** @import { Child } from "./dom.js" */

import { urlOf } from "../router.js";
import { t } from "../wording/messages.js";
import { html } from "./dom.js";

/** @typedef {"primary" | "secondary" | "quiet"} ButtonKind A screen has one primary at most. */

/**
 * A button, which ignores presses while it is disabled.
 * @param {ButtonKind} kind
 * @param {() => void} onPress
 * @param {Child[]} content
 */
export function button(kind, onPress, ...content) {
  const element = html("button", { type: "button", class: `button ${kind}` }, ...content);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") onPress();
  });
  return element;
}

/**
 * Enables or disables a button. Unlike `disabled`, this lets the button keep the keyboard's focus.
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export function setEnabled(element, enabled) {
  element.setAttribute("aria-disabled", `${!enabled}`);
}

/**
 * A link inside the app that looks like a button.
 * @param {ButtonKind} kind
 * @param {string} path
 * @param {Child[]} content
 */
export function linkButton(kind, path, ...content) {
  return html("a", { href: urlOf(path).href, class: `button ${kind}` }, ...content);
}

/**
 * A link that opens the present page outside its frame.
 * @param {ButtonKind} kind
 */
export function ownTabLink(kind) {
  const link = linkButton(kind, location.href, t("common.ownTab"));
  link.target = "_blank";
  return link;
}
