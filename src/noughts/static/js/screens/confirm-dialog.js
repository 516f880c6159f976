/** The dialog that asks before a request that cannot be undone. */

import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { form, submitButton } from "../ui/form.js";

/**
 * Asks a question, and acts if the answer is yes.
 * @param {{title: string, lead: string, stay: string, confirm: string, about?: HTMLElement}} question
 *   `about` is the name of the player or the room that it concerns.
 * @param {() => Promise<void>} act If it is refused, the dialog stays open and says why.
 * @param {AbortSignal} signal
 */
export function confirmAction(question, act, signal) {
  const subject = question.about ? [html("p", { class: "subject" }, question.about)] : [];
  const stay = button("primary", () => dialog.close(), question.stay);
  const proceed = form([], submitButton("danger", question.confirm), async () => {
    await act();
    dialog.close();
  });
  const choices = html("div", { class: "stack" }, proceed, stay);
  const dialog = openDialog(question, [...subject, choices], signal);
}
