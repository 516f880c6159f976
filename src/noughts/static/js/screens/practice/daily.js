/** The page of the daily puzzle, with the streak and a result to share. */

/** @import { RequestError } from "../../net/api.js" */
/** @import { DailyPuzzle } from "../../net/wire.d.ts" */

import { DAILY_PATH, fetchDaily, fetchToday } from "../../net/practice.js";
import { navigate } from "../../router.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html, setChildren } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { copy, linkBox } from "../../ui/link-box.js";
import { toast } from "../../ui/messages.js";
import { formatDay } from "../../wording/formats.js";
import { t, tGroup } from "../../wording/messages.js";
import { loadOrExplain } from "../data-page.js";
import { nextPuzzleLink, showPuzzle, toastRefusal } from "./puzzle-screen.js";
import { afterDate, deviceDate, untilAnswered } from "./waiting.js";

/**
 * Loads today's puzzle, and shows it.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const today = deviceDate();
  const daily = await loadOrExplain(fetchToday(today), tGroup("puzzle.missing"), signal);
  if (!daily) return;
  // Midnight never takes a puzzle away from somebody who is thinking about it.
  const newDay = button("quiet", openToday, icon("forward"), t("daily.todayButton"));
  newDay.hidden = true;
  afterDate(today, () => newDay.toggleAttribute("hidden", false), signal);
  showDaily(daily, newDay, signal);
}

/**
 * Shows one day's puzzle.
 * @param {DailyPuzzle} daily
 * @param {HTMLElement} newDay The way to a later day's.
 * @param {AbortSignal} signal
 */
function showDaily(daily, newDay, signal) {
  const { date, puzzle } = daily;
  let note = "";
  const badge = html("p", { class: "streak" });
  const box = linkBox("", t("daily.resultLabel"));
  box.dir = "auto";
  box.hidden = true;
  const share = button(
    "primary",
    () => shareResult(box, share),
    icon("share"),
    t("daily.shareButton"),
  );

  /**
   * Draws the streak, and the result once there is one.
   * @param {DailyPuzzle} latest
   */
  function drawResult(latest) {
    const { solved, streak, mistakes, hints } = latest;
    const count = html("span", { "aria-hidden": "true" }, `${streak}`);
    const spoken = html("span", { class: "visually-hidden" }, t("daily.streak", { count: streak }));
    setChildren(badge, icon("flame"), count, spoken);
    badge.classList.toggle("lit", solved);
    setEnabled(share, solved);
    if (!solved) return;
    box.value = sharedText(latest);
    note = t("daily.tally", { mistakes, hints });
  }

  /** Fetches the mistakes, the hints and the streak, which the server counts. */
  function onSolved() {
    const warn = (/** @type {string | null} */ warning) => {
      note = warning ?? "";
      redraw();
    };
    untilAnswered(() => fetchDaily(date), warn, signal).then((latest) => {
      drawResult(latest);
      redraw();
    }, onRefused);
  }

  drawResult(daily);
  const options = {
    title: t("daily.title"),
    subtitle: formatDay(date),
    day: daily,
    badge,
    choices: [share, nextPuzzleLink("secondary", puzzle)],
    tools: [box, newDay],
    solvedNote: () => note,
    onSolved,
    onRefused,
  };
  const redraw = showPuzzle(puzzle, options, signal);
}

/**
 * A result to share. It names no move, and so spoils nothing.
 * @param {DailyPuzzle} daily
 */
function sharedText({ date, puzzle, mistakes, hints, streak, link }) {
  return [
    t("daily.sharedText", { date: formatDay(date, { dateStyle: "medium" }) }),
    t(`variants.${puzzle.variant}.name`),
    t("daily.tally", { mistakes, hints }),
    `🔥 ${t("daily.streak", { count: streak })}`,
    link,
  ].join(" · ");
}

function openToday() {
  navigate(DAILY_PATH, { replace: true });
}

/**
 * Moves on to today's puzzle if the page was left open past its day, and otherwise says what is wrong.
 * @param {RequestError} error
 */
function onRefused(error) {
  if (error.cause !== "not-today" && error.cause !== "not-daily-puzzle") return toastRefusal(error);
  toast(t("daily.closed"));
  openToday();
}

/**
 * Opens the device's share sheet, or where there is none, copies the result.
 * @param {HTMLInputElement} box It holds the result, and is shown if that cannot be copied.
 * @param {HTMLElement} share The button, which gets back the focus that copying may take.
 */
async function shareResult(box, share) {
  if ("share" in navigator) {
    try {
      return await navigator.share({ text: box.value });
    } catch (error) {
      // The player closed the sheet, or pressed again while it was open.
      if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    }
  }
  box.hidden = false;
  box.classList.add("visually-hidden");
  const copied = await copy(box);
  box.classList.remove("visually-hidden");
  if (copied) share.focus();
  box.hidden = copied;
  toast(t(copied ? "daily.copied" : "daily.selected"));
}
