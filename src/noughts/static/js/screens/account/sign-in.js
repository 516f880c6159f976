/** The sign-in page. `?next=` says where to go afterwards. */

import { MENU, navigate, urlOf } from "../../router.js";
import { linkButton } from "../../ui/controls.js";
import { t, tGroup } from "../../wording/messages.js";
import { showFormPage } from "../form-page.js";
import { signInForm } from "./sign-in-form.js";

/**
 * Shows the page.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const next = insideApp(new URLSearchParams(location.search).get("next") ?? MENU) ?? MENU;
  const form = signInForm(() => signal.aborted || navigate(next, { replace: true }));
  showFormPage(
    tGroup("signIn.heading"),
    [form],
    [linkButton("quiet", "account", t("signIn.stayGuestLink"))],
  );
}

/**
 * The URL of a path, if it stays inside the app.
 * @param {string} path Anyone can write this into a link.
 * @returns {string | null} Null if it leads out of the app, or is no address at all.
 */
function insideApp(path) {
  try {
    const { href } = urlOf(path);
    return href.startsWith(urlOf(MENU).href) ? href : null;
  } catch {
    return null;
  }
}
