/** The buttons that export and delete a player's data. */

/** @import { Identity } from "../../net/wire.d.ts" */

import { deleteMe, EXPORT_PATH } from "../../net/account.js";
import { forgetAllSeatKeys } from "../../net/seat-keys.js";
import { MENU, navigate } from "../../router.js";
import { signInWords, accountWords as words } from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { form, submitButton } from "../../ui/form.js";
import { toast } from "../../ui/messages.js";
import { passwordField, passwordOwner } from "./password-field.js";

/**
 * The two buttons.
 * @param {Identity} me
 * @param {AbortSignal} signal
 */
export function dataTools(me, signal) {
  const download = linkButton("quiet", EXPORT_PATH, words.exportData);
  download.download = "noughts.json";
  return [download, button("quiet", () => confirmDeletion(me, signal), words.deleteData)];
}

/**
 * Opens the dialog that deletes the player, and asks an account for its password.
 * @param {Identity} me
 * @param {AbortSignal} signal
 */
function confirmDeletion(me, signal) {
  const password = me.account
    ? passwordField(signInWords.password, { name: "password", autocomplete: "current-password" })
    : null;
  const submit = submitButton("danger", words.deleteForGood);
  const deletion = form(password ? [password] : [], submit, async () => {
    await deleteMe(password?.value);
    forgetAllSeatKeys();
    toast(words.deleted);
    if (!signal.aborted) navigate(MENU, { replace: true });
  });
  if (me.account && me.name) deletion.prepend(passwordOwner(me.name));
  const keep = button("primary", () => dialog.close(), words.keep);
  const warning = me.account ? words.deleteAccount : words.deleteGuest;
  const dialog = openDialog(warning, [html("div", { class: "stack" }, deletion, keep)], signal);
  password?.control.focus();
}
