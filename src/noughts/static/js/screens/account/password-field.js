/** A password that can be shown, since nothing but the host can undo a typing mistake in one. */

import { formWords as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { textField } from "../../ui/form.js";

/**
 * @param {string} label
 * @param {{name: string, autocomplete: "current-password" | "new-password"}} attributes
 * @param {string} [hint]
 */
export function passwordField(label, attributes, hint) {
  const field = textField(label, { ...attributes, type: "password", dir: "ltr" }, hint);
  const reveal = button("quiet", toggle, words.show);
  reveal.classList.add("reveal");
  field.control.after(reveal);

  function toggle() {
    const wasHidden = field.control.type === "password";
    field.control.setAttribute("type", wasHidden ? "text" : "password");
    reveal.textContent = wasHidden ? words.hide : words.show;
  }

  return field;
}

/**
 * Tells a password manager whose password a form is about.
 * @param {string} name
 */
export function passwordOwner(name) {
  return html("input", { name: "name", autocomplete: "username", value: name, hidden: "" });
}
