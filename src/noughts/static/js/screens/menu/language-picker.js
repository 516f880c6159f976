/** The menu's switch between languages. */

import { request } from "../../net/api.js";
import { tabStorage } from "../../storage.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { LANGUAGE } from "../../wording/formats.js";
import { t } from "../../wording/messages.js";

/** Arrow keys change a closed select at every step, so a choice counts once it has stood this long. */
const WAIT_MS = 500;
const REFOCUS = "refocus-language";

/** The last choice that the server took. The player may have left the menu before it did. */
let chosen = LANGUAGE;
/** @type {AbortSignal} */
let latestMenu;

/**
 * A list of the languages, which reloads the page in the chosen one and then takes the focus back.
 * @param {AbortSignal} signal The menu's: a late answer must not reload another screen, so it
 *   waits for the next visit to the menu.
 */
export function languagePicker(signal) {
  latestMenu = signal;
  if (chosen !== LANGUAGE) location.reload();
  const options = Object.entries(catalogue.languages).map(([tag, name]) =>
    html("option", { value: tag, lang: tag }, name),
  );
  const select = html("select", { "aria-label": t("menu.language"), translate: "no" }, ...options);
  select.value = LANGUAGE;
  let timer = 0;

  function choose() {
    const language = select.value;
    request("api/language", { language }, "PUT").then(
      () => {
        chosen = language;
        if (select.value !== language || latestMenu.aborted) return;
        tabStorage.write(REFOCUS, true);
        location.reload();
      },
      (error) => {
        if (select.value !== language || signal.aborted) return;
        select.value = LANGUAGE;
        toast(error.message);
      },
    );
  }

  select.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(choose, WAIT_MS);
  });
  if (tabStorage.read(REFOCUS)) {
    tabStorage.write(REFOCUS, false);
    // By then the menu is on the page, and has focused its heading.
    queueMicrotask(() => select.focus());
  }
  return html("label", { class: "language-picker" }, icon("globe"), select);
}
