/** Quick match: the wait for an opponent. */

import { gamePath } from "../../net/links.js";
import { joinQueue } from "../../net/queue.js";
import { keepKeyInTab } from "../../net/seat-keys.js";
import { MENU, navigate, rewriteAddress } from "../../router.js";
import { common, displaced, menu, refusal, quick as words } from "../../strings.js";
import { button, linkButton } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { announce } from "../../ui/messages.js";
import { present } from "../../ui/screen.js";
import { variantLine } from "../../ui/variant-line.js";
import { showCard } from "../notice.js";
import { newGameButton } from "../setup/new-game-button.js";
import { rememberedBoard } from "../setup/variant-picker.js";
import { attend } from "./online.js";

const LONELY_AFTER_MS = 12_000;

/** @param {AbortSignal} signal */
export function show(signal) {
  const board = rememberedBoard();
  const status = html("p", { class: "pulse", role: "status" }, common.connecting);
  const alternatives = html("div", { class: "stack alternatives" });
  const lonelyTimer = setTimeout(offerAlternatives, LONELY_AFTER_MS);
  signal.addEventListener("abort", () => clearTimeout(lonelyTimer));

  function offerAlternatives() {
    if (!alternatives.isConnected) return;
    alternatives.append(
      html("p", { class: "hint" }, words.nobody),
      newGameButton(signal),
      linkButton("secondary", "cpu", icon("chip"), menu.playCpu),
    );
    announce(words.nobody);
  }

  joinQueue(
    board,
    {
      changed(trouble) {
        setText(status, trouble ? refusal(trouble) : words.searching);
        status.classList.toggle("trouble", trouble !== null);
      },
      matched(token, key) {
        keepKeyInTab(token, key);
        rewriteAddress(gamePath(token));
        attend({ token, paired: true }, signal);
      },
      displaced: showDisplaced,
    },
    signal,
  );

  present(
    html(
      "div",
      { class: "screen seeking" },
      html(
        "div",
        { class: "card glass" },
        html("div", { class: "emblem" }, markShape("X"), markShape("O")),
        html("h1", {}, words.title),
        html("p", { class: "lead" }, words.lead),
        variantLine(board),
        status,
        button("secondary", () => navigate(MENU, { replace: true }), words.cancel),
      ),
      alternatives,
    ),
  );
}

function showDisplaced() {
  showCard(
    displaced,
    button("primary", () => navigate("quick", { replace: true }), displaced.searchHere),
    linkButton("quiet", MENU, common.backToMenu),
  );
}
