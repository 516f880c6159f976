/** The layout of a page that is one form on a card. */

import { MENU } from "../router.js";
import { linkButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showScreen } from "../ui/screen.js";
import { t } from "../wording/messages.js";

/**
 * Shows a form on a card, under a link to the menu.
 * @param {{title: string, lead: string | HTMLElement}} words
 * @param {HTMLElement[]} content
 * @param {HTMLElement[]} tools Shown under the card.
 * @returns {HTMLElement} The screen.
 */
export function showFormPage({ title, lead }, content, tools) {
  const back = linkButton("quiet", MENU, icon("back"), t("common.menu"));
  back.setAttribute("aria-label", t("common.backToMenu"));
  const screen = html(
    "div",
    { class: "screen stack account" },
    html("header", { class: "title-bar" }, back),
    html(
      "div",
      { class: "card glass" },
      html("h1", {}, title),
      html("p", { class: "lead" }, lead),
      html("div", { class: "stack" }, ...content),
    ),
    html("div", { class: "tools" }, ...tools),
  );
  showScreen(screen);
  return screen;
}
