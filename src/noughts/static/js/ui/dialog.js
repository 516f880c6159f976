/** Modal dialogs. The browser's `<dialog>` traps focus, closes on Escape and gives focus back. */

import { html } from "./dom.js";

/**
 * Opens a dialog in place of any other. It removes itself when it closes.
 * @param {{title: string, lead: string}} words
 * @param {HTMLElement[]} content
 * @param {AbortSignal} signal Closes the dialog, for when it is out of date.
 */
export function openDialog({ title, lead }, content, signal) {
  const dialog = html(
    "dialog",
    { class: "dialog", "aria-labelledby": "dialog-title", "aria-describedby": "dialog-lead" },
    html(
      "div",
      { class: "card" },
      html("h2", { id: "dialog-title" }, title),
      html("p", { id: "dialog-lead", class: "lead" }, lead),
      ...content,
    ),
  );
  const close = () => dialog.close();
  signal.addEventListener("abort", close);
  dialog.addEventListener("close", () => {
    signal.removeEventListener("abort", close);
    dialog.remove();
  });
  dialog.addEventListener("click", (event) => {
    // The card fills the dialog, so only the backdrop reports the dialog itself.
    if (event.target === dialog) close();
  });
  for (const other of document.querySelectorAll("dialog")) other.close();
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement | null} */ (dialog.querySelector(".primary"))?.focus();
  return dialog;
}
