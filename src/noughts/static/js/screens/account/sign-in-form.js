/** One form for signing in and for creating an account, so a switch keeps what was typed. */

/** @import { Credentials } from "../../net/wire.d.ts" */

import { renewPush } from "../../alerts/push.js";
import { fetchMe, signIn, signUp } from "../../net/account.js";
import { RequestError } from "../../net/api.js";
import { fetchServer } from "../../net/server.js";
import { aboutWords } from "../../strings/server.js";
import { hostRefusals, signInWords as words } from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { form, submitButton, textField } from "../../ui/form.js";
import { toast } from "../../ui/messages.js";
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

  const returning = button("quiet", () => choose(false), words.returning);
  const newcomer = button("quiet", () => choose(true), words.newcomer);
  const name = textField(words.name, { name: "name", autocomplete: "username" });
  const password = passwordField(words.password, {
    name: "password",
    autocomplete: "current-password",
  });
  const submit = submitButton("primary");
  const segments = { class: "segments", role: "group", "aria-label": words.modes };
  const modes = html("div", segments, returning, newcomer);
  // In another tab, so that it loses neither what was typed nor a round in play.
  const about = linkButton("quiet", "about", aboutWords.signUpLink);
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
    password.hint.textContent = isNew ? words.choose : words.forgotten;
    submit.textContent = isNew ? words.create : words.signIn;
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
    modes.replaceWith(html("p", { class: "hint closed" }, hostRefusals["sign-ups-closed"] ?? ""));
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
    if (!name.value.trim()) return name.showError(words.noName);
    if (!password.value) return password.showError(words.noPassword);
    const [enter, done] = isNew ? [create, words.created] : [signIn, words.signedIn];
    await enter({ name: name.value, password: password.value });
    renewPush();
    toast(done);
    onSignedIn();
  }

  choose(false);
  offerSignUp();
  return html("div", { class: "stack" }, modes, form([name, password], submit, send), about);
}
