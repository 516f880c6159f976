/** The game screen, the same for every mode. Each change of the game redraws it from the view. */

/** @import { Game, View } from "../../play/game.js" */
/** @import { Child } from "../../ui/dom.js" */

import { other, secondsLeft } from "../../play/game.js";
import { boardName, common, game as words } from "../../strings.js";
import { AimPad } from "../../ui/board/aim-pad.js";
import { Board } from "../../ui/board/board.js";
import { throwConfetti } from "../../ui/confetti.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce, toast } from "../../ui/messages.js";
import { Scoreboard } from "../../ui/scoreboard.js";
import { present, setTabTitle } from "../../ui/screen.js";
import * as commentary from "./commentary.js";

const COUNTDOWN_REDRAW_MS = 200;
const HURRY_SECONDS = 5;

/**
 * Puts a game into words. `commentary.js` is the usual one, and says what each part is for.
 * @typedef {object} Commentator
 * @property {(view: View) => string} headline
 * @property {(view: View, now: number) => string} aside
 * @property {(view: View, now?: number) => string | null} trouble
 * @property {(before: View, view: View) => string[]} narration
 * @property {(before: View, view: View) => string | null} news
 */

/**
 * What a mode adds to the screen.
 * @typedef {object} Extras
 * @property {() => void} onBack
 * @property {HTMLElement[]} tools Shown at the foot.
 * @property {Child} [title] In place of the mode's own.
 * @property {HTMLElement} [setting] Shown beside the title.
 * @property {HTMLElement} [back] In place of the title bar's way to the menu.
 * @property {HTMLElement[]} [choices] In place of those that follow a round.
 * @property {Commentator} [commentator]
 */

/**
 * @param {Game} game
 * @param {Extras} extras
 * @param {AbortSignal} signal
 * @returns {Scoreboard} Where a side can be shown to speak.
 */
export function showGame(game, extras, signal) {
  /** @type {Commentator} */
  const { aside, headline, narration, news, trouble } = extras.commentator ?? commentary;
  let view = game.view();
  let countdownTimer = 0;
  let hurrying = false;
  const watching = view.mode === "online" && view.you === null;

  const scoreboard = new Scoreboard();
  const board = new Board(view, (cell, sure) => (sure ? game.play(cell) : pad.aimAt(cell)));
  const pad = new AimPad(game, board);
  const status = html("p", { class: "headline" });
  const note = html("p", { class: "note" });
  const playAgain = button("primary", () => game.playAgain(), words.playAgain);
  const back = button("secondary", extras.onBack, common.backToMenu);
  const usualChoices = watching ? [back] : [playAgain, back];
  const choices = html("div", { class: "row" }, ...(extras.choices ?? usualChoices));
  const panel = html("div", { class: "status" }, status, note, pad.element, choices);
  const screen = html(
    "div",
    { class: "screen game" },
    titleBar(view, extras),
    scoreboard.element,
    board.element,
    panel,
    html("div", { class: `tools ${view.mode}` }, ...extras.tools),
  );

  function draw() {
    const over = view.status === "ended";
    const toMove = view.status === "playing" ? view.turn : null;
    scoreboard.draw(sides(view), view.score, toMove);
    board.draw(view);
    setText(status, headline(view));
    setTabTitle(headline(view));
    drawCountdowns();
    panel.dataset.mark = toMove ?? (view.match?.over ? view.match.winner : view.result) ?? "";
    panel.classList.toggle("result", over);
    panel.classList.toggle("glass", over);
    setText(playAgain, commentary.playAgainLabel(view));
    setEnabled(playAgain, view.connected && !view.absence && view.offer !== view.you);
    // Focus would otherwise vanish with the button that holds it.
    if (!over && choices.contains(document.activeElement)) board.focus();
    choices.hidden = !over;
  }

  function drawCountdowns() {
    const now = performance.now();
    const problem = trouble(view, now);
    setText(note, problem ?? aside(view, now));
    note.classList.toggle("trouble", problem !== null);
    drawClocks(now);
    clearTimeout(countdownTimer);
    if (view.absence?.deadline || view.clocks?.running || view.match?.nextRoundAt) {
      countdownTimer = setTimeout(drawCountdowns, COUNTDOWN_REDRAW_MS);
    }
  }

  /** @param {number} now */
  function drawClocks(now) {
    const { clocks, you } = view;
    // A rated round's result takes the place of its stopped clocks.
    if (!clocks || view.ratings) {
      scoreboard.drawClocks(null, null);
      return;
    }
    const seconds = { X: secondsLeft(clocks, "X", now), O: secondsLeft(clocks, "O", now) };
    const short =
      clocks.running && seconds[clocks.running] <= HURRY_SECONDS ? clocks.running : null;
    const wasHurrying = hurrying;
    hurrying = short !== null && short === you;
    if (you && hurrying && !wasHurrying) announce(words.hurry(Math.ceil(seconds[you])));
    scoreboard.drawClocks(seconds, short);
  }

  function update() {
    const before = view;
    view = game.view();
    if (`${view.playable}` !== `${before.playable}`) pad.clear();
    draw();
    for (const sentence of narration(before, view)) announce(sentence);
    const remark = news(before, view);
    if (remark) toast(remark);
    if (before.status === "playing" && wonHere(view) && !watching) throwConfetti(screen);
  }

  game.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => clearTimeout(countdownTimer));
  present(screen);
  draw();
  announce(trouble(view) ?? headline(view));
  return scoreboard;
}

/**
 * The two sides as the scoreboard shows them: this player's first.
 * @param {View} view
 */
function sides(view) {
  const first = view.you ?? "X";
  return [first, other(first)].map((mark) => ({
    mark,
    person: view.mode === "cpu" ? null : (view.players?.[mark] ?? null),
    role: commentary.nameOf(view, mark),
    marked: view.you !== null || Boolean(view.players?.[mark]?.name),
    rated: view.ratings?.[mark] ?? null,
  }));
}

/**
 * @param {View} view
 * @param {Extras} extras
 */
function titleBar({ mode, settings }, { title, onBack, setting, back = menuButton(onBack) }) {
  const heading = html("h1", {}, title ?? words.titles[mode]);
  const titles = html("hgroup", {}, heading, html("p", {}, boardName(settings)));
  return html("header", { class: "title-bar" }, back, titles, setting ?? "");
}

/** @param {() => void} onBack */
function menuButton(onBack) {
  const element = button("quiet", onBack, icon("back"), common.menu);
  element.setAttribute("aria-label", common.backToMenu);
  return element;
}

/** @param {View} view */
function wonHere({ result, you }) {
  return result !== null && result !== "draw" && (you === null || you === result);
}
