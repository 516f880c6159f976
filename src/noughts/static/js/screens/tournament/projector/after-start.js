/**
 * The projector after the start: live boards and then the podium, beside the standings or bracket.
 */

/** @import { TournamentOverview } from "../../../net/wire.d.ts" */
/** @import { Child } from "../../../ui/dom.js" */

import { throwConfetti } from "../../../ui/confetti.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { bracket } from "../../../ui/tournament/bracket.js";
import { liveBoard } from "../../../ui/tournament/live-board.js";
import { podium } from "../../../ui/tournament/podium.js";
import { standingsTable } from "../../../ui/tournament/standings.js";
import { t } from "../../../wording/messages.js";
import { resultsTitle, stageName } from "../../../wording/tournaments.js";
import { bracketPages, pagesOf } from "./pagination.js";
import { drawWithWholeNames } from "./whole-names.js";

const PAGE_MS = 8000;
const BOARDS_A_PAGE = 6;
const ROWS_A_PAGE = 14;

/**
 * Only the page on show is built.
 * @typedef {{title: string, pages: (() => Child)[]}} PanelContent
 */

/**
 * Shows the two panels, turns their pages, and returns what redraws them.
 * @param {HTMLElement} panels
 * @param {AbortSignal} signal
 */
export function showAfterStart(panels, signal) {
  /** @type {TournamentOverview | null} */
  let overview = null;
  let pagesTurned = 0;
  let pageTimer = setTimeout(turn, PAGE_MS, 1);
  const [left, right] = [panel("panel"), panel("panel glass")];
  panels.replaceChildren(left.element, right.element);

  /**
   * Turns both panels by so many pages.
   * @param {number} step
   */
  function turn(step) {
    pagesTurned += step;
    clearTimeout(pageTimer);
    pageTimer = setTimeout(turn, PAGE_MS, 1);
    if (overview) draw(overview);
  }

  /**
   * Redraws both panels.
   * @param {TournamentOverview} latest
   */
  function draw(latest) {
    if (latest.status === "ended" && overview?.status === "playing") throwConfetti(panels);
    overview = latest;
    right.element.hidden = overview.stage === 0;
    left.draw(playPanel(overview), pagesTurned);
    right.draw(standings(overview), pagesTurned);
  }

  /**
   * Turns the pages with the arrow keys, or a presenter's remote.
   * @param {KeyboardEvent} event
   */
  function turnByKey({ key }) {
    const rightwards = document.dir === "rtl" ? -1 : 1;
    if (key === "ArrowRight") turn(rightwards);
    if (key === "ArrowLeft") turn(-rightwards);
    if (key === "PageDown") turn(1);
    if (key === "PageUp") turn(-1);
  }

  addEventListener("keydown", turnByKey, { signal });
  signal.addEventListener("abort", () => clearTimeout(pageTimer));
  return draw;
}

/**
 * A titled panel that shows one page at a time.
 * @param {string} look
 */
function panel(look) {
  const heading = html("h2");
  const pageNumber = html("p", { class: "more" });
  const header = html("header", {}, heading, pageNumber);
  const body = html("div", { class: "exhibit" });
  return {
    element: html("section", { class: look }, header, body),
    /**
     * Draws the page that so many turns have reached.
     * @param {PanelContent} content
     * @param {number} pagesTurned
     */
    draw({ title, pages }, pagesTurned) {
      const page = ((pagesTurned % pages.length) + pages.length) % pages.length;
      header.hidden = title === "";
      setText(heading, title);
      const position = t("projector.pageNumber", { page: page + 1, pages: pages.length });
      setText(pageNumber, pages.length > 1 ? position : "");
      drawWithWholeNames(body, () => setChildren(body, pages[page]?.() ?? ""));
    },
  };
}

/**
 * The left panel's content: the matches in play, if there are any.
 * @param {TournamentOverview} overview
 * @returns {PanelContent}
 */
function playPanel(overview) {
  const { matches, stage, settings } = overview;
  const inPlay = matches.filter((match) => match.stage === stage && match.status !== "ended");
  if (overview.status === "ended" || inPlay.length === 0) {
    return { title: "", pages: [() => betweenStages(overview)] };
  }
  const pages = pagesOf(inPlay, BOARDS_A_PAGE);
  // The first page is the fullest, and sets the size so that the boards keep it from page to page.
  const grid = { class: "live-boards", "data-count": pages[0].length };
  return {
    title: t("projector.matchesInPlay", { count: inPlay.length }),
    pages: pages.map(
      (page) => () => html("ul", grid, ...page.map((match) => liveBoard(match, settings))),
    ),
  };
}

/**
 * What shows while no match is in play: the next stage's countdown, or the podium.
 * @param {TournamentOverview} overview
 */
function betweenStages(overview) {
  const { status, stage, stages, paused, nextStageIn } = overview;
  if (status === "ended") {
    if (overview.podium.length > 0) return podium(overview);
    return html(
      "div",
      { class: "between-stages" },
      html("h2", {}, stage > 0 ? t("projector.noWinner") : t("projector.neverStarted")),
    );
  }
  if (overview.format === "arena") {
    const text = paused
      ? html("strong", {}, t("projector.paused"))
      : html("p", {}, t("projector.findingOpponents"));
    return html("div", { class: "between-stages" }, text);
  }
  const wait = nextStageIn === null ? "" : `${Math.max(1, Math.ceil(nextStageIn))}`;
  return html(
    "div",
    { class: "between-stages" },
    html("p", {}, t("projector.upNext")),
    html("h2", {}, stageName(overview, Math.min(stage + 1, stages))),
    paused ? html("strong", {}, t("projector.paused")) : html("strong", { role: "timer" }, wait),
  );
}

/**
 * The right panel's content: the bracket or the standings.
 * @param {TournamentOverview} overview
 * @returns {PanelContent}
 */
function standings(overview) {
  const pages =
    overview.format === "knockout"
      ? bracketPages(overview).map((part) => () => bracket(overview, part))
      : pagesOf(overview.standings, ROWS_A_PAGE).map((rows) => () => standingsTable(rows));
  return { title: resultsTitle(overview.format), pages };
}
