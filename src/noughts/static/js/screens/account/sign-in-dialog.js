/** The dialog for signing in without leaving the screen, as in the middle of a round. */

import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { t, tGroup } from "../../wording/messages.js";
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
    const cancel = button("quiet", () => dialog.close(), t("form.cancel"));
    const dialog = openDialog(tGroup("signIn.heading"), [form, cancel], signal);
    dialog.addEventListener("close", () => resolve(false));
    dialog.querySelector("input")?.focus();
  });
}
