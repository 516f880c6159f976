/** The menu, which is the front page: ways to start a game, and the player's own games. */

import { urlOf } from "../../router.js";
import { accountNavWords } from "../../strings/account.js";
import { menu as words } from "../../strings/menu.js";
import { variants } from "../../strings/variants.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showScreen } from "../../ui/screen.js";
import { newGameButton } from "../setup/new-game-button.js";
import { gameOptionParts } from "../setup/options.js";
import { rememberedBoard } from "../setup/variant-picker.js";
import { activity } from "./activity.js";
import { menuHeader } from "./header.js";

/**
 * Shows the menu.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const header = menuHeader(showWaiting, signal);
  const mine = activity(header.draw, signal);

  function showWaiting() {
    mine.tabIndex = -1;
    mine.focus({ preventScroll: true });
    mine.scrollIntoView();
  }

  const parts = [header.element, waysToStart(signal), mine, footer()];
  showScreen(html("div", { class: "screen menu" }, ...parts));
}

/**
 * The variants, and the ways to start one. The pace shares a card with the one button that it
 * applies to.
 * @param {AbortSignal} signal
 */
function waysToStart(signal) {
  const { variant, pace, more, read } = gameOptionParts();
  variant.append(lessonLink(variant));
  return html(
    "div",
    { class: "start" },
    variant,
    html(
      "section",
      { class: "with-friend glass", "aria-label": words.withFriend },
      pace,
      newGameButton(signal, read),
      more,
    ),
    html(
      "section",
      { class: "right-now", "aria-label": words.rightNow },
      html("h2", {}, words.rightNow),
      linkButton("secondary", "cpu", icon("chip"), words.playCpu),
      linkButton("secondary", "quick", icon("bolt"), words.quick),
      practiceLink(),
      linkButton("quiet", "two-players", icon("pair"), words.twoPlayers),
      linkButton("quiet", "room", icon("door"), words.room),
    ),
  );
}

/**
 * The link to the chosen variant's introduction. It is hidden for a variant that has none.
 * @param {HTMLElement} picker It saves each choice before this hears of it.
 */
function lessonLink(picker) {
  const link = linkButton("quiet", "", icon("book"), words.learn);
  link.classList.add("lesson-link");

  function draw() {
    const { variant } = rememberedBoard();
    link.hidden = variant !== "ultimate" && variant !== "vanishing";
    link.href = urlOf(`learn/${variant}`).href;
    link.setAttribute("aria-label", words.learnVariant(variants[variant].name));
    picker.classList.toggle("has-lesson", !link.hidden);
  }

  picker.addEventListener("input", draw);
  draw();
  return link;
}

/** The way to the puzzles, the introductions and the player's progress. */
function practiceLink() {
  const text = html("span", {}, words.practice, " ", html("small", {}, words.practiceLead));
  const link = linkButton("secondary", "practice", icon("puzzle"), text, icon("forward"));
  link.classList.add("practice-link");
  return link;
}

/** The links to About and to other lists, which are empty for a newcomer or on a quiet server. */
function footer() {
  return html(
    "footer",
    {},
    linkButton("quiet", "history", accountNavWords.history),
    linkButton("quiet", "leaderboard", accountNavWords.leaderboard),
    linkButton("quiet", "live", words.live),
    linkButton("quiet", "t", words.tournament),
    linkButton("quiet", "about", words.about),
  );
}
