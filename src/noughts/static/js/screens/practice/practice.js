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
import { dailyWords, puzzleWords, practiceWords as words } from "../../strings/practice.js";
import { notices, variants } from "../../strings.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { linkButton, ownTabLink } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { loadOrExplain, showDataPage } from "../data-page.js";
import { levelGrid, puzzleGrid } from "./grids.js";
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
  const found = await loadOrExplain(loading, notices["no-page"], signal);
  if (!found) return;
  const [daily, puzzles, progress, me] = found;
  const page = showDataPage(
    words.title,
    dailyCard(daily),
    section(words.puzzles, puzzleGrid(puzzles)),
    section(words.levels, levelGrid(progress), suggestion(progress, daily.solved)),
    lessonSection(),
    ...(me.account ? [] : waysToKeepProgress()),
  );
  page.classList.add("practice");
  afterDate(today, () => navigate(PRACTICE_PATH, { replace: true }), signal);
}

/** What a guest can do so as not to lose their progress. */
function waysToKeepProgress() {
  if (isCookielessFrame) return [html("p", { class: "hint" }, words.framed), ownTabLink("quiet")];
  return [linkButton("quiet", `sign-in?next=${PRACTICE_PATH}`, words.signIn)];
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
  const days = streak > 0 ? dailyWords.streak(streak) : dailyWords.noStreak;
  return html(
    "section",
    { class: "daily-card glass" },
    thumbnail({ ...position, fading: position.extras?.fading, settings: { variant } }),
    html(
      "div",
      {},
      html("p", { class: "daily-date" }, dailyWords.date(date)),
      html("h2", {}, dailyWords.title),
      html("p", { class: "lead" }, puzzleWords.kind(puzzle)),
      html("p", { class: solved ? "streak lit" : "streak" }, icon("flame"), days),
    ),
    solved
      ? linkButton("secondary", DAILY_PATH, icon("check"), dailyWords.review)
      : linkButton("primary", DAILY_PATH, dailyWords.solve),
  );
}

/** The links to the introductions, each with its variant's rule. */
function lessonSection() {
  const links = LESSONS.map(({ variant }) => {
    const { name, rule } = variants[variant];
    const text = html("span", {}, name, html("small", {}, rule));
    return linkButton("secondary", `learn/${variant}`, icon("book"), text, icon("forward"));
  });
  const element = section(words.lessons, ...links);
  element.classList.add("lessons");
  return element;
}

/**
 * What to try next against the CPU.
 * @param {Progress} progress
 * @param {boolean} isPrimary Whether it is the best thing left to do on the page.
 */
function suggestion({ next }, isPrimary) {
  if (!next) return html("p", { class: "hint" }, words.allReached);
  return linkButton(isPrimary ? "primary" : "secondary", cpuPath(next), words.tryNext(next));
}
