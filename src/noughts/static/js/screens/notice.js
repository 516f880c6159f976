/** Screens that say one thing, and offer a way on. */

import { MENU } from "../router.js";
import { common, notices, unreachable } from "../strings.js";
import { button, linkButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { markShape } from "../ui/icons.js";
import { present } from "../ui/screen.js";
import { newGameButton } from "./setup/new-game-button.js";

/**
 * @param {{title: string, lead: string}} words
 * @param {HTMLElement[]} actions
 */
export function showCard({ title, lead }, ...actions) {
  present(
    html(
      "div",
      { class: "screen card glass" },
      html("div", { class: "emblem" }, markShape("X"), markShape("O")),
      html("h1", {}, title),
      html("p", { class: "lead" }, lead),
      html("div", { class: "stack" }, ...actions),
    ),
  );
}

/**
 * @param {keyof typeof notices} kind
 * @param {AbortSignal} signal
 */
export function showNotice(kind, signal) {
  showCard(notices[kind], newGameButton(signal), linkButton("quiet", MENU, common.backToMenu));
}

export function showUnreachable() {
  // Only a reload makes a browser fetch a module again after it has failed once.
  const retry = button("primary", () => location.reload(), common.tryAgain);
  showCard(unreachable, retry, linkButton("quiet", MENU, common.backToMenu));
}
