/**
 * The account page: a guest picks a name, an account changes its password or signs out, and either
 * unblocks a player.
 */

/** @import { Identity } from "../../net/wire.d.ts" */

import { isLocked } from "../../net/access.js";
import { changePassword, fetchMe, nameGuest, signOut } from "../../net/account.js";
import { profilePath } from "../../net/history.js";
import { fetchBlocks } from "../../net/opponents.js";
import { fetchServer } from "../../net/server.js";
import { MENU, navigate } from "../../router.js";
import { button, linkButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { form, submitButton, textField } from "../../ui/form.js";
import { toast } from "../../ui/messages.js";
import { playerName } from "../../ui/player-name.js";
import { t, tGroup } from "../../wording/messages.js";
import { showFormPage } from "../form-page.js";
import { showUnreachable } from "../notice.js";
import { blockedPlayers } from "./blocked-players.js";
import { dataTools } from "./my-data.js";
import { passwordField, passwordOwner } from "./password-field.js";
import { forgetSavedKeys, hasTournamentKeys } from "./saved-keys.js";

/**
 * Shows the page for a guest or for an account.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const found = await Promise.all([
    fetchMe(),
    isLocked() ? [] : fetchBlocks(),
    fetchServer(),
  ]).catch(() => null);
  if (signal.aborted) return;
  if (!found) return showUnreachable();
  const [me, blocks, { signUps }] = found;
  const screen =
    me.account && me.name
      ? showAccount({ ...me, name: me.name }, signal)
      : showGuest(me, signUps, signal);
  screen.querySelector(".card")?.after(blockedPlayers(blocks));
}

/**
 * Shows a guest's page.
 * @param {Identity} me
 * @param {boolean} signUps Whether the server takes new accounts.
 * @param {AbortSignal} signal
 */
function showGuest(me, signUps, signal) {
  if (isLocked()) {
    const tools = dataTools(me, signal, "secondary");
    return showFormPage(tGroup("account.dataWithoutPassphrase"), tools, []);
  }
  const attributes = { name: "name", autocomplete: "nickname", value: me.name ?? "" };
  const hint = me.takenName ? t("account.nameTaken") : t("account.displayNameHint");
  const name = textField(t("account.displayNameLabel"), attributes, hint);
  const naming = form([name], submitButton("primary", t("account.saveNameButton")), async () => {
    await nameGuest(name.value);
    toast(t("account.nameSavedToast"));
    if (!signal.aborted) navigate(MENU);
  });
  const signIn = linkButton(
    "secondary",
    "sign-in",
    signUps ? t("account.signInOrCreateLink") : t("signIn.signInButton"),
  );
  return showFormPage(tGroup("account.guestHeading"), [naming, signIn], dataTools(me, signal));
}

/**
 * Shows an account's page.
 * @param {Identity & {name: string}} me
 * @param {AbortSignal} signal
 */
function showAccount(me, signal) {
  async function leave() {
    await signOut();
    forgetSavedKeys();
    toast(t("account.signedOutToast"));
    if (!signal.aborted) navigate(MENU, { replace: true });
  }

  function onSignOut() {
    if (hasTournamentKeys()) askToLeave();
    else leave().catch((error) => toast(error.message));
  }

  function askToLeave() {
    const proceed = form([], submitButton("danger", t("account.signOutButton")), leave);
    const stay = button("primary", () => dialog.close(), t("account.staySignedInButton"));
    const question = { title: t("account.signOutQuestion"), lead: t("account.losesTournaments") };
    const dialog = openDialog(question, [html("div", { class: "stack" }, proceed, stay)], signal);
  }

  const lead = html("span", { class: "whoami" }, playerName(me, ""));
  const actions = [
    linkButton("primary", profilePath(me.name), t("account.profileLink")),
    button(
      "secondary",
      () => askForNewPassword(me.name, signal),
      t("account.changePasswordButton"),
    ),
  ];
  const content = [
    ...(isLocked() ? [] : actions),
    button("secondary", onSignOut, t("account.signOutButton")),
  ];
  return showFormPage({ title: t("account.title"), lead }, content, dataTools(me, signal));
}

/**
 * Opens the dialog that changes the password.
 * @param {string} name
 * @param {AbortSignal} signal
 */
function askForNewPassword(name, signal) {
  const current = passwordField(t("account.currentPasswordLabel"), {
    name: "current",
    autocomplete: "current-password",
  });
  const fresh = passwordField(
    t("account.newPasswordLabel"),
    { name: "password", autocomplete: "new-password" },
    t("signIn.newPasswordHint"),
  );
  const change = form(
    [current, fresh],
    submitButton("primary", t("account.savePasswordButton")),
    async () => {
      await changePassword({ current: current.value, password: fresh.value });
      dialog.close();
      toast(t("account.passwordChangedToast"));
    },
  );
  change.prepend(passwordOwner(name));
  const cancel = button("quiet", () => dialog.close(), t("form.cancel"));
  const dialog = openDialog(tGroup("account.changingPassword"), [change, cancel], signal);
  current.control.focus();
}
