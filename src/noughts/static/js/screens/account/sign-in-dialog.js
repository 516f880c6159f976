/** The dialog for signing in without leaving the screen, as in the middle of a round. */

import { formWords, signInWords as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { signInForm } from "./sign-in-form.js";

/**
 * Opens the dialog.
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} True once signed in, and false if the dialog closes before that.
 */
export function openSignInDialog(signal) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(false);
    const form = signInForm(() => {
      resolve(true);
      dialog.close();
    });
    const cancel = button("quiet", () => dialog.close(), formWords.cancel);
    const dialog = openDialog(words, [form, cancel], signal);
    dialog.addEventListener("close", () => resolve(false));
    dialog.querySelector("input")?.focus();
  });
}
