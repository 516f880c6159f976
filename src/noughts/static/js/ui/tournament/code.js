/** A tournament's code, in two halves that are easy to read out. */

import { html } from "../dom.js";

/**
 * The code as an element.
 * @param {string} code
 */
export function codeLabel(code) {
  const halves = [code.slice(0, 3), code.slice(3)].map((half) => html("span", {}, half));
  return html("strong", { class: "code-sign", dir: "ltr", translate: "no" }, ...halves);
}
