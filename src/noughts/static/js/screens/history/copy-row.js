/** A link in a box, with a button that copies it. */

import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { copy, linkBox } from "../../ui/link-box.js";
import { toast } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";

/**
 * The box and its button.
 * @param {string} guess Shown until the link has come, or if it never does.
 * @param {Promise<string>} link
 * @param {string} label
 */
export function copyRow(guess, link, label) {
  const box = linkBox(guess, label);
  link.then(
    (given) => {
      if (box.value !== given) box.value = given;
    },
    () => {},
  );
  const press = async () =>
    toast(t((await copy(box)) ? "replay.link.copied" : "replay.link.selected"));
  return html(
    "div",
    { class: "copy-row" },
    box,
    button("secondary", press, icon("copy"), t("replay.link.copyButton")),
  );
}
