/** Buttons, and links that look like them. */

/** @import { Child } from "./dom.js" */

import { urlOf } from "../router.js";
import { html } from "./dom.js";

/** @typedef {"primary" | "secondary" | "quiet"} Weight A screen has one primary at most. */

/**
 * @param {Weight} weight
 * @param {() => void} onPress
 * @param {Child[]} content
 */
export function button(weight, onPress, ...content) {
  const element = html("button", { type: "button", class: `button ${weight}` }, ...content);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") onPress();
  });
  return element;
}

/**
 * Unlike `disabled`, this lets the button keep the keyboard's focus.
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export function setEnabled(element, enabled) {
  element.setAttribute("aria-disabled", `${!enabled}`);
}

/**
 * @param {Weight} weight
 * @param {string} path
 * @param {Child[]} content
 */
export function linkButton(weight, path, ...content) {
  return html("a", { href: urlOf(path).href, class: `button ${weight}` }, ...content);
}
