/** The menu, which is the front page: ways to start a game, and the player's own games. */

import { isCookielessFrame } from "../../net/access.js";
import { urlOf } from "../../router.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showScreen } from "../../ui/screen.js";
import { t } from "../../wording/messages.js";
import { newGameButton } from "../setup/new-game-button.js";
import { gameOptionParts } from "../setup/options.js";
import { rememberedBoard } from "../setup/variant-picker.js";
import { activity } from "./activity.js";
import { menuHeader } from "./header.js";
import { languagePicker } from "./language-picker.js";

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

  const parts = [header.element, waysToStart(signal), mine, footer(signal)];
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
      { class: "with-friend glass", "aria-label": t("menu.playFriendHeading") },
      pace,
      newGameButton(signal, read),
      more,
    ),
    html(
      "section",
      { class: "right-now", "aria-label": t("menu.playNowHeading") },
      html("h2", {}, t("menu.playNowHeading")),
      linkButton("secondary", "cpu", icon("chip"), t("menu.playCpu")),
      linkButton("secondary", "quick", icon("bolt"), t("menu.quickMatch")),
      practiceLink(),
      linkButton("quiet", "two-players", icon("pair"), t("menu.twoPlayersOnOneDevice")),
      linkButton("quiet", "room", icon("door"), t("menu.namedRoom")),
    ),
  );
}

/**
 * The link to the chosen variant's introduction. It is hidden for a variant that has none.
 * @param {HTMLElement} picker It saves each choice before this hears of it.
 */
function lessonLink(picker) {
  const link = linkButton("quiet", "", icon("book"), t("menu.learnLink"));
  link.classList.add("lesson-link");

  function draw() {
    const { variant } = rememberedBoard();
    const hasLesson = variant === "ultimate" || variant === "vanishing";
    link.hidden = !hasLesson;
    link.href = urlOf(`learn/${variant}`).href;
    if (hasLesson) link.setAttribute("aria-label", t(`menu.learnVariant.${variant}`));
    picker.classList.toggle("has-lesson", hasLesson);
  }

  picker.addEventListener("input", draw);
  draw();
  return link;
}

/** The way to the puzzles, the introductions and the player's progress. */
function practiceLink() {
  const text = html(
    "span",
    {},
    t("menu.practiceLink"),
    " ",
    html("small", {}, t("menu.practiceLead")),
  );
  const link = linkButton("secondary", "practice", icon("puzzle"), text, icon("forward"));
  link.classList.add("practice-link");
  return link;
}

/**
 * The links to About and to other lists, which are empty for a newcomer or on a quiet server, and
 * the choice of language, which needs a cookie.
 * @param {AbortSignal} signal
 */
function footer(signal) {
  return html(
    "footer",
    {},
    linkButton("quiet", "history", t("menu.historyLink")),
    linkButton("quiet", "leaderboard", t("menu.leaderboardLink")),
    linkButton("quiet", "live", t("menu.watchLiveLink")),
    linkButton("quiet", "t", t("menu.tournamentLink")),
    linkButton("quiet", "about", t("menu.aboutLink")),
    isCookielessFrame ? "" : languagePicker(signal),
  );
}
