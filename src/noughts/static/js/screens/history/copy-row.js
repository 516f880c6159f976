/** A link in a box, with a button that copies it. */

import { share as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";

/**
 * @param {string} link
 * @param {string} label
 */
export function copyRow(link, label) {
  const box = html("input", { class: "link-box", readonly: "", value: link, "aria-label": label });
  box.addEventListener("click", () => box.select());

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      toast(words.copied);
    } catch {
      // Plain HTTP has no clipboard API.
      box.focus();
      box.setSelectionRange(0, link.length);
      toast(document.execCommand("copy") ? words.copied : words.selected);
    }
  }

  return html("div", { class: "copy-row" }, box, button("primary", copy, icon("copy"), words.copy));
}
