/** The buttons that export and delete a player's data. */

/** @import { Identity } from "../../net/wire.d.ts" */

import { deleteMe, fetchExport, fetchMe } from "../../net/account.js";
import { RequestError } from "../../net/api.js";
import { MENU, navigate } from "../../router.js";
import { button, setEnabled } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { form, submitButton } from "../../ui/form.js";
import { toast } from "../../ui/messages.js";
import { t, tGroup } from "../../wording/messages.js";
import { passwordField, passwordOwner } from "./password-field.js";
import { forgetSavedKeys, hasTournamentKeys } from "./saved-keys.js";

/** How long a browser may take to begin saving a file. */
const SAVE_MS = 60_000;

/**
 * The two buttons.
 * @param {Identity} me
 * @param {AbortSignal} signal
 * @param {"quiet" | "secondary"} [kind]
 */
export function dataTools(me, signal, kind = "quiet") {
  const download = button(kind, exportData, t("account.exportButton"));

  // A plain link would save a refusal as the file, or do nothing.
  async function exportData() {
    setEnabled(download, false);
    try {
      await checkStill(me);
      const href = URL.createObjectURL(await fetchExport());
      html("a", { href, download: "noughts.json" }).click();
      setTimeout(() => URL.revokeObjectURL(href), SAVE_MS);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      toast(error.message);
    } finally {
      setEnabled(download, true);
    }
  }

  return [download, button(kind, () => confirmDeletion(me, signal), t("account.deleteButton"))];
}

/**
 * Rejects if the browser has been signed in or out since the page was drawn.
 * @param {Identity} me Whom the page shows.
 */
async function checkStill(me) {
  const now = await fetchMe();
  if (now.account === me.account && (!me.account || now.name === me.name)) return;
  const error = new RequestError();
  error.code = "sign-in-required";
  error.message = now.account ? t("account.signedInSince") : t("account.signedOutSince");
  throw error;
}

/**
 * Opens the dialog that deletes the player, and asks an account for its password.
 * @param {Identity} me
 * @param {AbortSignal} signal
 */
function confirmDeletion(me, signal) {
  const password = me.account
    ? passwordField(t("signIn.passwordLabel"), {
        name: "password",
        autocomplete: "current-password",
      })
    : null;
  const submit = submitButton("danger", t("account.confirmDeleteButton"));
  const deletion = form(password ? [password] : [], submit, async () => {
    await checkStill(me);
    await deleteMe(password?.value);
    forgetSavedKeys();
    toast(t("account.deletedToast"));
    if (!signal.aborted) navigate(MENU, { replace: true });
  });
  if (me.account && me.name) deletion.prepend(passwordOwner(me.name));
  const keep = button("primary", () => dialog.close(), t("account.cancelDeleteButton"));
  const warning = me.account ? tGroup("account.deletingAccount") : tGroup("account.deletingGuest");
  const keys = hasTournamentKeys()
    ? html("p", { class: "hint" }, t("account.losesTournaments"))
    : "";
  const choices = html("div", { class: "stack" }, keys, deletion, keep);
  const dialog = openDialog(warning, [choices], signal);
  password?.control.focus();
}
