/** Notice screens: one message, and buttons for what to do next. */

import { isLocked } from "../net/access.js";
import { MENU } from "../router.js";
import { button, linkButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { markShape } from "../ui/icons.js";
import { showScreen } from "../ui/screen.js";
import { t, tGroup } from "../wording/messages.js";
import { newGameButton } from "./setup/new-game-button.js";

/**
 * Shows a message and its buttons on a card.
 * @param {{title: string, lead: string}} words
 * @param {HTMLElement[]} actions
 */
export function showCard({ title, lead }, ...actions) {
  showScreen(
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
 * Shows one of the standard notices, with a button for a new game.
 * @param {"room-full" | "expired" | "not-found" | "player-deleted" | "no-page"} kind
 * @param {AbortSignal} signal
 */
export function showNotice(kind, signal) {
  const words = tGroup(`notices.${kind}`);
  // Without the passphrase there is no such button, so the lead must not offer a game.
  if (isLocked() && kind !== "player-deleted" && kind !== "no-page") {
    words.lead = t(`notices.leadsWithoutNewGame.${kind}`);
  }
  showCard(words, newGameButton(signal), menuLink());
}

/** Says that the server cannot be reached, with a button to try again. */
export function showUnreachable() {
  // Only a reload makes a browser fetch a module again after it has failed once.
  const retry = button("primary", () => location.reload(), t("common.tryAgain"));
  showCard(tGroup("notices.unreachable"), retry, menuLink());
}

/** The link back to the menu. */
export function menuLink() {
  return linkButton("quiet", MENU, t("common.backToMenu"));
}
