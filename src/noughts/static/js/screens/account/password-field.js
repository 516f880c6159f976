/** A password field with a Show button, since only the host can reset a mistyped password. */

import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { textField } from "../../ui/form.js";
import { t } from "../../wording/messages.js";

/**
 * A labelled password field.
 * @param {string} label
 * @param {{name: string, autocomplete: "current-password" | "new-password" | "off"}} attributes
 * @param {string} [hint]
 */
export function passwordField(label, attributes, hint) {
  const field = textField(label, { ...attributes, type: "password", dir: "ltr" }, hint);
  const reveal = button("quiet", toggle, t("form.showPassword"));
  reveal.classList.add("reveal");
  field.control.after(reveal);
  field.element.classList.add("password");

  function toggle() {
    const wasHidden = field.control.type === "password";
    field.control.setAttribute("type", wasHidden ? "text" : "password");
    reveal.textContent = wasHidden ? t("form.hidePassword") : t("form.showPassword");
  }

  return field;
}

/**
 * A hidden field that tells a password manager whose password a form is about.
 * @param {string} name
 */
export function passwordOwner(name) {
  return html("input", { name: "name", autocomplete: "username", value: name, hidden: "" });
}
