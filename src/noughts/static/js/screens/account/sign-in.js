/** The sign-in page. `?next=` says where to go afterwards. */

import { MENU, navigate, urlOf } from "../../router.js";
import { signInWords as words } from "../../strings.js";
import { linkButton } from "../../ui/controls.js";
import { showFormPage } from "../form-page.js";
import { signInForm } from "./sign-in-form.js";

/**
 * Shows the page.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const next = insideApp(new URLSearchParams(location.search).get("next") ?? MENU) ?? MENU;
  const form = signInForm(() => signal.aborted || navigate(next, { replace: true }));
  showFormPage(words, [form], [linkButton("quiet", "account", words.stayGuest)]);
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
