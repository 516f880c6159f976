/** The practice page: the daily puzzle, the other puzzles, the introductions and the CPU's levels. */

/** @import { DailyPuzzle, Progress } from "../../net/wire.d.ts" */

import { isCookielessFrame } from "../../net/access.js";
import { fetchMe } from "../../net/account.js";
import { sendWaitingRounds } from "../../net/device-rounds.js";
import {
  cpuPath,
  DAILY_PATH,
  fetchProgress,
  fetchPuzzles,
  fetchToday,
  PRACTICE_PATH,
} from "../../net/practice.js";
import { navigate } from "../../router.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { linkButton, ownTabLink } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { formatDay } from "../../wording/formats.js";
import { t, tGroup } from "../../wording/messages.js";
import { loadOrExplain, showDataPage } from "../data-page.js";
import { levelGrid, levelNames, puzzleGrid } from "./grids.js";
import { LESSONS } from "./lessons.js";
import { afterDate, deviceDate } from "./waiting.js";

/**
 * Loads the player's progress, and shows the page.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const today = deviceDate();
  const loading = Promise.all([
    fetchToday(today),
    fetchPuzzles(),
    sendWaitingRounds().then(fetchProgress),
    fetchMe(),
  ]);
  const found = await loadOrExplain(loading, tGroup("notices.no-page"), signal);
  if (!found) return;
  const [daily, puzzles, progress, me] = found;
  const page = showDataPage(
    t("practice.title"),
    dailyCard(daily),
    section(t("practice.puzzlesHeading"), puzzleGrid(puzzles)),
    section(t("practice.levelsHeading"), levelGrid(progress), suggestion(progress, daily.solved)),
    lessonSection(),
    ...(me.account ? [] : waysToKeepProgress()),
  );
  page.classList.add("practice");
  afterDate(today, () => navigate(PRACTICE_PATH, { replace: true }), signal);
}

/** What a guest can do so as not to lose their progress. */
function waysToKeepProgress() {
  if (isCookielessFrame)
    return [html("p", { class: "hint" }, t("practice.framed")), ownTabLink("quiet")];
  return [linkButton("quiet", `sign-in?next=${PRACTICE_PATH}`, t("practice.signIn"))];
}

/**
 * A part of the page, under its heading.
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function section(title, ...content) {
  const heading = html("h2", { class: "list-title" }, title);
  return html("section", { class: "stack" }, heading, ...content);
}

/**
 * The daily puzzle's position, whether it is solved, and the streak.
 * @param {DailyPuzzle} daily
 */
function dailyCard({ date, puzzle, solved, streak }) {
  const { position, variant } = puzzle;
  const kind = [t(`variants.${variant}.name`), t(`puzzle.grades.${puzzle.grade}`)].join(" · ");
  const days = streak > 0 ? t("daily.streak", { count: streak }) : t("daily.noStreak");
  return html(
    "section",
    { class: "daily-card glass" },
    thumbnail({ ...position, fading: position.extras?.fading, settings: { variant } }),
    html(
      "div",
      {},
      html("p", { class: "daily-date" }, formatDay(date)),
      html("h2", {}, t("daily.title")),
      html("p", { class: "lead" }, kind),
      html("p", { class: solved ? "streak lit" : "streak" }, icon("flame"), days),
    ),
    solved
      ? linkButton("secondary", DAILY_PATH, icon("check"), t("daily.solvedButton"))
      : linkButton("primary", DAILY_PATH, t("daily.solveButton")),
  );
}

/** The links to the introductions, each with its variant's rule. */
function lessonSection() {
  const links = LESSONS.map(({ variant }) => {
    const { name, rule } = tGroup(`variants.${variant}`);
    const text = html("span", {}, name, html("small", {}, rule));
    return linkButton("secondary", `learn/${variant}`, icon("book"), text, icon("forward"));
  });
  const element = section(t("practice.lessonsHeading"), ...links);
  element.classList.add("lessons");
  return element;
}

/**
 * What to try next against the CPU.
 * @param {Progress} progress
 * @param {boolean} isPrimary Whether it is the best thing left to do on the page.
 */
function suggestion({ next }, isPrimary) {
  if (!next) return html("p", { class: "hint" }, t("practice.allLevelsDone"));
  const label = t(`practice.nextLevelButton.${next.goal}`, levelNames(next));
  return linkButton(isPrimary ? "primary" : "secondary", cpuPath(next), label);
}
