/** Labelled fields, and forms that show a refusal at the field it names and keep what was typed. */

/** @import { Attributes, Child } from "./dom.js" */

import { RequestError } from "../net/api.js";
import { t } from "../wording/messages.js";
import { setEnabled } from "./controls.js";
import { html, setText } from "./dom.js";

/** Past every field's own limit, and short of the size at which the server reads no field. */
const MAX_LENGTH = 4096;
const LONE_SURROGATE = /\p{Cs}/u;

let fieldCount = 0;

/** An input or a select, with its label, hint and error. */
export class Field {
  #error;

  /**
   * @param {string} label
   * @param {HTMLInputElement | HTMLSelectElement} control Its `name` is the server's for it.
   * @param {string} [hint]
   */
  constructor(label, control, hint = "") {
    const id = `field-${++fieldCount}`;
    this.control = control;
    this.hint = html("p", { id: `${id}-hint`, class: "hint" }, hint);
    this.#error = html("p", { id: `${id}-error`, class: "error", role: "alert" });
    control.id = id;
    control.setAttribute("aria-describedby", `${this.#error.id} ${this.hint.id}`);
    control.addEventListener("input", () => this.clearError());
    const caption = html("label", { for: id }, label);
    this.element = html("div", { class: "field" }, caption, control, this.#error, this.hint);
  }

  get value() {
    return this.control.value;
  }

  /**
   * Shows an error, and focuses the field.
   * @param {string} message
   */
  showError(message) {
    this.#error.textContent = message;
    this.control.setAttribute("aria-invalid", "true");
    this.control.focus();
  }

  clearError() {
    this.#error.textContent = "";
    this.control.removeAttribute("aria-invalid");
  }
}

/**
 * A text field.
 * @param {string} label
 * @param {Attributes & {name: string}} attributes The input's.
 * @param {string} [hint]
 */
export function textField(label, attributes, hint) {
  const verbatim = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const input = html("input", { class: "input", dir: "auto", ...verbatim, ...attributes });
  return new Field(label, input, hint);
}

/**
 * A field that is a list of choices.
 * @param {{label: string, choices: Iterable<[string, string]>}} words Each value, and its words.
 * @param {string} name
 * @param {string} value
 */
export function pickerField({ label, choices }, name, value) {
  const items = [...choices].map(([key, text]) => html("option", { value: key }, text));
  const select = html("select", { class: "picker", name }, ...items);
  select.value = value;
  return new Field(label, select);
}

/**
 * A form's submit button.
 * @param {"primary" | "secondary" | "danger"} kind
 * @param {Child[]} content
 */
export function submitButton(kind, ...content) {
  return html("button", { type: "submit", class: `button ${kind}` }, ...content);
}

/**
 * A form that sends once at a time, and shows any refusal.
 * @param {Field[]} fields
 * @param {HTMLButtonElement} submit
 * @param {() => void | Promise<void>} send A `RequestError` that it rejects with is shown.
 */
export function form(fields, submit, send) {
  const problem = html("p", { class: "error", role: "alert" });
  const rows = [...fields.map((field) => field.element), problem, submit];
  const element = html("form", { class: "form", method: "post", novalidate: "" }, ...rows);
  let sending = false;

  /**
   * Shows a refusal at its field, or else above the button.
   * @param {RequestError} error
   */
  function explain(error) {
    const { code, cause, message } = error;
    const name = cause === "account-banned" ? "name" : error.field;
    const field = fields.find(({ control }) => control.name === name);
    problem.dataset.code = code;
    if (field) field.showError(message);
    else setText(problem, message);
  }

  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    setText(problem, "");
    for (const field of fields) field.clearError();
    if (!fields.every(checkSendable)) return;
    sending = true;
    setEnabled(submit, false);
    try {
      await send();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      explain(error);
    } finally {
      sending = false;
      setEnabled(submit, true);
    }
  });
  return element;
}

/**
 * Whether a value can be sent. It catches only what would make the server refuse the whole request
 * without naming the field.
 * @param {Field} field
 */
function checkSendable(field) {
  if (field.value.length > MAX_LENGTH) field.showError(t("form.tooLong"));
  else if (LONE_SURROGATE.test(field.value)) field.showError(t("form.brokenCharacter"));
  else return true;
  return false;
}
