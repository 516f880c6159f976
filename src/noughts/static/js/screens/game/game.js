/** The game screen, the same for every mode. Each change of the game redraws it from the view. */

/** @import { Game, Mark, View } from "../../play/game.js" */
/** @import { Child } from "../../ui/dom.js" */

import { other, secondsLeft } from "../../play/game.js";
import { requestLeave } from "../../router.js";
import { AimPad } from "../../ui/board/aim-pad.js";
import { Board } from "../../ui/board/board.js";
import { throwConfetti } from "../../ui/confetti.js";
import { button, setEnabled } from "../../ui/controls.js";
import { chosenName, html, setChildren, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce, toast } from "../../ui/messages.js";
import { Scoreboard } from "../../ui/scoreboard.js";
import { setTabTitle, showScreen } from "../../ui/screen.js";
import { t } from "../../wording/messages.js";
import { boardName } from "../../wording/variants.js";
import * as standard from "./commentary.js";

const COUNTDOWN_REDRAW_MS = 200;
const SLOW_COUNTDOWN_REDRAW_MS = 1000;
const LOW_TIME_SECONDS = 5;
const SLOW_LOW_TIME_SECONDS = 3600;

/**
 * The functions that give the screen its text. `commentary.js` is the standard set.
 * @typedef {object} Commentary
 * @property {(view: View) => string} headline
 * @property {(view: View, now: number) => string} subline
 * @property {(view: View, now?: number) => string | null} warning
 * @property {(before: View, view: View) => string[]} announcements
 * @property {(before: View, view: View) => string | null} toastText
 */

/**
 * What a mode adds to the screen.
 * @typedef {object} ScreenOptions
 * @property {() => void} onBack Leaves the screen, after any question that guards it.
 * @property {HTMLElement[]} tools Shown at the foot.
 * @property {Child} [title] In place of the mode's own.
 * @property {HTMLElement} [setting] Shown beside the title.
 * @property {HTMLElement} [back] In place of the title bar's way to the menu.
 * @property {HTMLElement} [review] Follows a round, beside Play Again.
 * @property {HTMLElement[]} [choices] In place of those that follow a round.
 * @property {HTMLElement[]} [prompts] For under the status. Only the first that is not hidden shows.
 * @property {() => HTMLElement | null} [insteadOfPlayAgain] For when there is nobody to play.
 * @property {Commentary} [commentary]
 * @property {() => View} [view] In place of the game's own.
 */

/**
 * Shows a game, and redraws it on each change.
 * @param {Game} game
 * @param {ScreenOptions} options
 * @param {AbortSignal} signal
 * @returns {Scoreboard} For showing reactions on.
 */
export function showGame(game, options, signal) {
  /** @type {Commentary} */
  const { subline, headline, announcements, toastText, warning } = options.commentary ?? standard;
  const currentView = options.view ?? (() => game.view());
  let view = currentView();
  let countdownTimer = 0;
  let lowOnTime = false;
  const watching = view.mode === "online" && view.you === null;

  const scoreboard = new Scoreboard();
  const board = new Board(view, (cell, sure) => (sure ? game.play(cell) : pad.aimAt(cell)));
  const pad = new AimPad(game, board);
  const status = html("p", { class: "headline" });
  const note = html("p", { class: "note" });
  const playAgain = button("primary", () => game.playAgain(), t("game.buttons.playAgain"));
  const usualChoices = [watching ? "" : playAgain, options.review ?? ""];
  const choices = html("div", { class: "row" }, ...(options.choices ?? usualChoices));
  const prompts = html("div", { class: "prompts" }, ...(options.prompts ?? []));
  const panel = html("div", { class: "status" }, status, note, pad.element, prompts, choices);
  /** @type {HTMLElement} */
  let firstChoice = playAgain;
  const screen = html(
    "div",
    { class: "screen game" },
    titleBar(view, options),
    scoreboard.element,
    board.element,
    panel,
    html("div", { class: `tools ${view.mode}` }, ...options.tools),
  );

  function draw() {
    const over = view.status === "ended";
    const toMove = view.status === "playing" ? view.turn : null;
    scoreboard.draw(sides(view), view.score, view.clocks?.held ? null : toMove);
    board.draw(view);
    setSentence(status, headline(view));
    setTabTitle(headline(view));
    drawCountdowns();
    panel.dataset.mark = toMove ?? (view.match?.over ? view.match.winner : view.result) ?? "";
    panel.classList.toggle("result", over);
    panel.classList.toggle("glass", over);
    setText(playAgain, standard.playAgainLabel(view));
    setEnabled(playAgain, view.connected && !view.absence && view.offer !== view.you);
    const wanted = options.insteadOfPlayAgain?.() ?? playAgain;
    if (wanted !== firstChoice) firstChoice.replaceWith(wanted);
    firstChoice = wanted;
    choices.hidden = !over;
  }

  function drawCountdowns() {
    const now = performance.now();
    const problem = warning(view, now);
    setSentence(note, problem ? standard.underEnding(view, problem) : subline(view, now));
    note.classList.toggle("warning", problem !== null);
    drawClocks(now);
    clearTimeout(countdownTimer);
    if (view.absence?.deadline || view.clocks?.running || view.match?.nextRoundAt) {
      const wait = view.slow ? SLOW_COUNTDOWN_REDRAW_MS : COUNTDOWN_REDRAW_MS;
      countdownTimer = setTimeout(drawCountdowns, wait);
    }
  }

  /**
   * Draws the clocks, and announces it when this player's time runs low.
   * @param {number} now
   */
  function drawClocks(now) {
    const { clocks, you, slow } = view;
    // A rated round's result takes the place of its stopped clocks.
    if (!clocks || view.ratings) {
      scoreboard.drawClocks(null, null);
      return;
    }
    const seconds = { X: secondsLeft(clocks, "X", now), O: secondsLeft(clocks, "O", now) };
    const low = slow ? SLOW_LOW_TIME_SECONDS : LOW_TIME_SECONDS;
    const short = clocks.running && seconds[clocks.running] <= low ? clocks.running : null;
    const wasLowOnTime = lowOnTime;
    lowOnTime = short !== null && short === you;
    if (you && lowOnTime && !wasLowOnTime) {
      announce(
        slow
          ? t("clock.underAnHourLeft")
          : t("clock.secondsLeft", { count: Math.ceil(seconds[you]) }),
      );
    }
    scoreboard.drawClocks(seconds, short);
  }

  function update() {
    const before = view;
    view = currentView();
    if (`${view.playable}` !== `${before.playable}`) pad.clear();
    draw();
    for (const sentence of announcements(before, view)) announce(sentence);
    const remark = toastText(before, view);
    if (remark) toast(remark);
    if (before.status === "playing" && wonHere(view) && !watching) throwConfetti(screen);
  }

  game.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => clearTimeout(countdownTimer));
  showScreen(screen);
  draw();
  announce(warning(view) ?? headline(view));
  return scoreboard;
}

/**
 * Sets an element's text, with each name in it as an element that can be cut short.
 * @param {HTMLElement} element
 * @param {string} text A name is between Unicode's isolate marks.
 */
function setSentence(element, text) {
  const parts = text.split(/(\u2068.*?\u2069)/);
  setChildren(element, ...parts.map((part, index) => (index % 2 ? chosenName(part) : part)));
}

/**
 * The two sides as the scoreboard shows them: this player's first.
 * @param {View} view
 */
function sides(view) {
  const first = view.you ?? "X";
  return [first, other(first)].map((mark) => ({
    mark,
    person: personAt(view, mark),
    role: standard.roleOf(view, mark),
    marked: view.you !== null || Boolean(view.players?.[mark]?.name),
    rated: view.ratings?.[mark] ?? null,
  }));
}

/**
 * Who plays a mark, if anybody is known to.
 * @param {View} view
 * @param {Mark} mark
 */
function personAt({ mode, players, match }, mark) {
  const person = mode === "cpu" ? null : (players?.[mark] ?? null);
  // Every entrant has a nickname and no account, so a guest's tag would tell none of them apart.
  return person && match ? { ...person, account: true } : person;
}

/**
 * The header: the way back, the title and the variant.
 * @param {View} view
 * @param {ScreenOptions} options
 */
function titleBar({ mode, settings }, { title, onBack, setting, back = menuButton(onBack) }) {
  const heading = html("h1", {}, title ?? t(`game.titles.${mode}`));
  const titles = html("hgroup", {}, heading, html("p", {}, boardName(settings)));
  return html("header", { class: "title-bar" }, back, titles, setting ?? "");
}

/**
 * The usual back button.
 * @param {() => void} onBack
 */
function menuButton(onBack) {
  const element = button("quiet", () => requestLeave(onBack), icon("back"), t("common.menu"));
  element.setAttribute("aria-label", t("common.backToMenu"));
  return element;
}

/**
 * Whether somebody at this device has won the round.
 * @param {View} view
 */
function wonHere({ result, you }) {
  return result !== null && result !== "draw" && (you === null || you === result);
}
