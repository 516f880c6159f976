/** The projector from the start on: the boards and then the podium, beside the table or bracket. */

/** @import { Overview } from "../../../net/tournaments.js" */
/** @import { Child } from "../../../ui/dom.js" */

import { results, stageName } from "../../../strings/tournament/common.js";
import { projector as words } from "../../../strings/tournament/organiser.js";
import { throwConfetti } from "../../../ui/confetti.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { bracket } from "../../../ui/tournament/bracket.js";
import { liveBoard } from "../../../ui/tournament/live-board.js";
import { podium } from "../../../ui/tournament/podium.js";
import { standingsTable } from "../../../ui/tournament/standings.js";
import { bracketPages, pagesOf } from "./pagination.js";

const PAGE_MS = 8000;
const BOARDS_A_PAGE = 6;
const ROWS_A_PAGE = 14;

/** @typedef {{title: string, pages: (() => Child)[]}} Exhibit Only the page on show is built. */

/**
 * @param {HTMLElement} panels
 * @param {AbortSignal} signal
 */
export function arena(panels, signal) {
  /** @type {Overview | null} */
  let overview = null;
  let turns = 0;
  let pageTimer = setTimeout(turn, PAGE_MS, 1);
  const [left, right] = [panel("panel"), panel("panel glass")];
  panels.replaceChildren(left.element, right.element);

  /** @param {number} step */
  function turn(step) {
    turns += step;
    clearTimeout(pageTimer);
    pageTimer = setTimeout(turn, PAGE_MS, 1);
    if (overview) draw(overview);
  }

  /** @param {Overview} latest */
  function draw(latest) {
    if (latest.status === "ended" && overview?.status === "playing") throwConfetti(panels);
    overview = latest;
    left.draw(action(overview), turns);
    right.draw(standings(overview), turns);
    right.element.hidden = overview.stage === 0;
  }

  /** @param {KeyboardEvent} event */
  function turnByKey({ key }) {
    if (key === "ArrowRight" || key === "PageDown") turn(1);
    if (key === "ArrowLeft" || key === "PageUp") turn(-1);
  }

  addEventListener("keydown", turnByKey, { signal });
  signal.addEventListener("abort", () => clearTimeout(pageTimer));
  return draw;
}

/** @param {string} look */
function panel(look) {
  const heading = html("h2");
  const folio = html("p", { class: "more" });
  const header = html("header", {}, heading, folio);
  const sheet = html("div", { class: "exhibit" });
  return {
    element: html("section", { class: look }, header, sheet),
    /**
     * @param {Exhibit} exhibit
     * @param {number} turns
     */
    draw({ title, pages }, turns) {
      const page = ((turns % pages.length) + pages.length) % pages.length;
      header.hidden = title === "";
      setText(heading, title);
      setText(folio, pages.length > 1 ? words.page(page + 1, pages.length) : "");
      setChildren(sheet, pages[page]?.() ?? "");
    },
  };
}

/**
 * @param {Overview} overview
 * @returns {Exhibit}
 */
function action(overview) {
  const { matches, stage, settings } = overview;
  const inPlay = matches.filter((match) => match.stage === stage && match.status !== "ended");
  if (overview.status === "ended" || inPlay.length === 0) {
    return { title: "", pages: [() => interlude(overview)] };
  }
  const pages = pagesOf(inPlay, BOARDS_A_PAGE);
  // The first page is the fullest, and sets the size so that the boards keep it from page to page.
  const grid = { class: "live-boards", "data-count": pages[0].length };
  return {
    title: words.inPlay(inPlay.length),
    pages: pages.map(
      (page) => () => html("ul", grid, ...page.map((match) => liveBoard(match, settings))),
    ),
  };
}

/** @param {Overview} overview */
function interlude(overview) {
  const { status, stage, stages, paused, nextStageIn } = overview;
  if (status === "ended") {
    if (overview.podium.length > 0) return podium(overview);
    return html(
      "div",
      { class: "interlude" },
      html("h2", {}, stage > 0 ? words.noWinner : words.neverStarted),
    );
  }
  const wait = nextStageIn === null ? "" : `${Math.max(1, Math.ceil(nextStageIn))}`;
  return html(
    "div",
    { class: "interlude" },
    html("p", {}, words.upNext),
    html("h2", {}, stageName(overview, Math.min(stage + 1, stages))),
    paused ? html("strong", {}, words.paused) : html("strong", { role: "timer" }, wait),
  );
}

/**
 * @param {Overview} overview
 * @returns {Exhibit}
 */
function standings(overview) {
  const pages =
    overview.format === "knockout"
      ? bracketPages(overview).map((part) => () => bracket(overview, part))
      : pagesOf(overview.standings, ROWS_A_PAGE).map((rows) => () => standingsTable(rows));
  return { title: results.titles[overview.format], pages };
}
