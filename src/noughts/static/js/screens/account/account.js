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
import { myDataWords } from "../../strings/server.js";
import {
  accountNavWords,
  formWords,
  refusal,
  signInWords,
  accountWords as words,
} from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { form, submitButton, textField } from "../../ui/form.js";
import { toast } from "../../ui/messages.js";
import { playerName } from "../../ui/player-name.js";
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
  if (isLocked()) return showFormPage(myDataWords, dataTools(me, signal, "secondary"), []);
  const attributes = { name: "name", autocomplete: "nickname", value: me.name ?? "" };
  const hint = me.takenName ? accountNavWords.nameTaken : words.displayHint;
  const name = textField(words.displayName, attributes, hint);
  const naming = form([name], submitButton("primary", words.saveName), async () => {
    await nameGuest(name.value);
    toast(words.nameSaved);
    if (!signal.aborted) navigate(MENU);
  });
  const signIn = linkButton(
    "secondary",
    "sign-in",
    signUps ? words.offerSignIn : signInWords.signIn,
  );
  return showFormPage(words.guest, [naming, signIn], dataTools(me, signal));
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
    toast(words.signedOut);
    if (!signal.aborted) navigate(MENU, { replace: true });
  }

  function onSignOut() {
    if (hasTournamentKeys()) askToLeave();
    else leave().catch((error) => toast(refusal(error.code)));
  }

  function askToLeave() {
    const proceed = form([], submitButton("danger", words.signOut), leave);
    const stay = button("primary", () => dialog.close(), words.staySignedIn);
    const question = { title: words.signOutQuestion, lead: words.losesKeys };
    const dialog = openDialog(question, [html("div", { class: "stack" }, proceed, stay)], signal);
  }

  const lead = html("span", { class: "whoami" }, playerName(me, ""));
  const actions = [
    linkButton("primary", profilePath(me.name), words.profile),
    button("secondary", () => askForNewPassword(me.name, signal), words.changePassword),
  ];
  const content = [...(isLocked() ? [] : actions), button("secondary", onSignOut, words.signOut)];
  return showFormPage({ title: words.title, lead }, content, dataTools(me, signal));
}

/**
 * Opens the dialog that changes the password.
 * @param {string} name
 * @param {AbortSignal} signal
 */
function askForNewPassword(name, signal) {
  const current = passwordField(words.current, {
    name: "current",
    autocomplete: "current-password",
  });
  const fresh = passwordField(
    words.fresh,
    { name: "password", autocomplete: "new-password" },
    signInWords.choose,
  );
  const change = form([current, fresh], submitButton("primary", words.savePassword), async () => {
    await changePassword({ current: current.value, password: fresh.value });
    dialog.close();
    toast(words.changed);
  });
  change.prepend(passwordOwner(name));
  const cancel = button("quiet", () => dialog.close(), formWords.cancel);
  const dialog = openDialog(words.change, [change, cancel], signal);
  current.control.focus();
}
