/** An entrant's name. It is cut short to fit, and never reorders the text around it. */

import { chosenName } from "../dom.js";

/**
 * A nickname as an element.
 * @param {string} name
 */
export function nickname(name) {
  return chosenName(name, { class: "nickname" });
}
