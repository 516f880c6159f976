/** The `quick` page: the wait for a quick-match opponent. */

import { gamePath, signInPath } from "../../net/links.js";
import { joinQueue } from "../../net/queue.js";
import { saveSeatKeyInTab } from "../../net/seat-keys.js";
import { MENU, navigate, rewriteAddress } from "../../router.js";
import { button, linkButton } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { announce } from "../../ui/messages.js";
import { showScreen } from "../../ui/screen.js";
import { variantLine } from "../../ui/variant-line.js";
import { t, tGroup } from "../../wording/messages.js";
import { menuLink, showCard } from "../notice.js";
import { newGameButton } from "../setup/new-game-button.js";
import { rememberedBoard } from "../setup/variant-picker.js";
import { openOnlineGame } from "./online.js";

const OFFER_ALTERNATIVES_MS = 12_000;

/**
 * Joins the queue, and opens the game when there is one.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const board = rememberedBoard();
  const status = html("p", { class: "pulse", role: "status" }, t("common.connecting"));
  const alternatives = html("div", { class: "stack alternatives" });
  const alternativesTimer = setTimeout(offerAlternatives, OFFER_ALTERNATIVES_MS);
  signal.addEventListener("abort", () => clearTimeout(alternativesTimer));

  function offerAlternatives() {
    if (!alternatives.isConnected) return;
    alternatives.append(
      html("p", { class: "hint" }, t("quickMatch.nobody")),
      newGameButton(signal),
      linkButton("secondary", "cpu", icon("chip"), t("quickMatch.playCpuButton")),
    );
    announce(t("quickMatch.nobody"));
  }

  joinQueue(
    board,
    {
      changed(warning) {
        setText(status, warning ?? t("quickMatch.searching"));
        status.classList.toggle("warning", warning !== null);
      },
      matched(token, key) {
        saveSeatKeyInTab(token, key);
        rewriteAddress(gamePath(token));
        openOnlineGame({ token, paired: true }, signal);
      },
      displaced: showDisplaced,
      signedOut: showSignedOut,
    },
    signal,
  );

  showScreen(
    html(
      "div",
      { class: "screen seeking" },
      html(
        "div",
        { class: "card glass" },
        html("div", { class: "emblem" }, markShape("X"), markShape("O")),
        html("h1", {}, t("quickMatch.title")),
        html("p", { class: "lead" }, t("quickMatch.lead")),
        variantLine(board),
        status,
        button("secondary", () => navigate(MENU, { replace: true }), t("quickMatch.cancelButton")),
      ),
      alternatives,
    ),
  );
}

/** Says that the search has stopped with its sign-in. */
function showSignedOut() {
  const words = tGroup("quickMatch.signedOut");
  const again = () => navigate("quick", { replace: true });
  showCard(
    words,
    linkButton("primary", signInPath(), words.signIn),
    button("secondary", again, words.asGuest),
    menuLink(),
  );
}

/** Says that another tab has taken over the search. */
function showDisplaced() {
  const words = tGroup("quickMatch.otherTab");
  showCard(
    words,
    button("primary", () => navigate("quick", { replace: true }), words.searchHere),
    menuLink(),
  );
}
