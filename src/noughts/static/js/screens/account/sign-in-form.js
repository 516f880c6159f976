/** One form for signing in and for creating an account, so a switch keeps what was typed. */

/** @import { Credentials } from "../../net/wire.d.ts" */

import { renewPush } from "../../alerts/push.js";
import { fetchMe, signIn, signUp } from "../../net/account.js";
import { RequestError } from "../../net/api.js";
import { fetchServer } from "../../net/server.js";
import { button, linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { form, submitButton, textField } from "../../ui/form.js";
import { toast } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";
import { passwordField } from "./password-field.js";

/**
 * The form, under its switch between the two modes.
 * @param {() => void} onSignedIn
 */
export function signInForm(onSignedIn) {
  let isNew = false;
  /** Whether a sign-up failed in a way that may still have made the account. */
  let mayExist = false;
  const me = fetchMe().catch(() => null);

  const returning = button("quiet", () => choose(false), t("signIn.returningMode"));
  const newcomer = button("quiet", () => choose(true), t("signIn.newcomerMode"));
  const name = textField(t("signIn.nameLabel"), { name: "name", autocomplete: "username" });
  const password = passwordField(t("signIn.passwordLabel"), {
    name: "password",
    autocomplete: "current-password",
  });
  const submit = submitButton("primary");
  const segments = { class: "segments", role: "group", "aria-label": t("signIn.modesLabel") };
  const modes = html("div", segments, returning, newcomer);
  // In another tab, so that it loses neither what was typed nor a round in play.
  const about = linkButton("quiet", "about", t("signIn.aboutLink"));
  about.target = "_blank";

  /**
   * Switches between signing in and creating an account.
   * @param {boolean} creating
   */
  function choose(creating) {
    isNew = creating;
    returning.setAttribute("aria-pressed", `${!isNew}`);
    newcomer.setAttribute("aria-pressed", `${isNew}`);
    password.control.autocomplete = isNew ? "new-password" : "current-password";
    password.hint.textContent = isNew
      ? t("signIn.newPasswordHint")
      : t("signIn.forgottenPasswordHint");
    submit.textContent = isNew ? t("signIn.createButton") : t("signIn.signInButton");
    about.hidden = !isNew;
    name.clearError();
    password.clearError();
    if (isNew) suggestGuestName();
  }

  /** Shows the switch once the server is known to take sign-ups, or else says that it does not. */
  async function offerSignUp() {
    modes.style.visibility = "hidden";
    const server = await fetchServer().catch(() => null);
    modes.style.visibility = "";
    if (server?.signUps !== false) return;
    modes.replaceWith(html("p", { class: "hint closed" }, t("refusals.sign-ups-closed")));
  }

  async function suggestGuestName() {
    const guest = await me;
    if (guest?.name && !guest.account && !name.value) name.control.value = guest.name;
  }

  /**
   * Creates the account, or signs in to it if an earlier try already did.
   * @param {Credentials} credentials
   */
  async function create(credentials) {
    try {
      await signUp(credentials);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      mayExist ||= error.code === "unreachable" || error.code === "unavailable";
      if (!mayExist || error.code !== "name-taken") throw error;
      await signIn(credentials).catch((refused) => {
        throw refused.code === "wrong-password" ? error : refused;
      });
    }
  }

  async function send() {
    // The server would count either of these as a wrong guess.
    if (!name.value.trim()) return name.showError(t("signIn.nameMissing"));
    if (!password.value) return password.showError(t("signIn.passwordMissing"));
    const [enter, done] = isNew
      ? [create, t("signIn.createdToast")]
      : [signIn, t("signIn.signedInToast")];
    await enter({ name: name.value, password: password.value });
    renewPush();
    toast(done);
    onSignedIn();
  }

  choose(false);
  offerSignUp();
  return html("div", { class: "stack" }, modes, form([name, password], submit, send), about);
}
