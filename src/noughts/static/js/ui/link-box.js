/** A link that can be selected, and copied even where there is no clipboard API. */

import { html } from "./dom.js";

/**
 * A read-only box that holds a link.
 * @param {string} link
 * @param {string} label
 */
export function linkBox(link, label) {
  const box = html("input", {
    class: "link-box",
    readonly: "",
    value: link,
    dir: "ltr",
    translate: "no",
    "aria-label": label,
  });
  box.addEventListener("click", () => box.select());
  return box;
}

/**
 * Copies a box's link to the clipboard.
 * @param {HTMLInputElement} box
 * @returns {Promise<boolean>} False if the link could only be selected.
 */
export async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and that is how a home network reaches us.
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  }
}
