/** The game screen, the same for every mode. Each change of the game redraws it from the view. */

/** @import { Game, View } from "../play/game.js" */

import { common, game as words } from "../strings.js";
import { Board } from "../ui/board.js";
import { throwConfetti } from "../ui/confetti.js";
import { button, setEnabled } from "../ui/controls.js";
import { html, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, toast } from "../ui/messages.js";
import { Scoreboard } from "../ui/scoreboard.js";
import { present, setTabTitle } from "../ui/stage.js";
import { aside, headline, narration, news, sides, trouble } from "./commentary.js";

const COUNTDOWN_REDRAW_MS = 250;

/**
 * What a mode adds to the screen.
 * @typedef {object} Extras
 * @property {() => void} onBack
 * @property {HTMLElement[]} tools Shown at the foot.
 * @property {HTMLElement} [setting] Shown beside the title.
 */

/**
 * @param {Game} game
 * @param {Extras} extras
 * @param {AbortSignal} signal
 */
export function showGame(game, extras, signal) {
  let view = game.view();
  let countdownTimer = 0;

  const scoreboard = new Scoreboard();
  const board = new Board(view, (cell) => game.play(cell));
  const status = html("p", { class: "headline" });
  const note = html("p", { class: "note" });
  const playAgain = button("primary", () => game.playAgain(), words.playAgain);
  const back = button("secondary", extras.onBack, common.backToMenu);
  const choices = html("div", { class: "row" }, playAgain, back);
  const panel = html("div", { class: "status" }, status, note, choices);
  const screen = html(
    "div",
    { class: "screen game" },
    titleBar(words.titles[view.mode], extras),
    scoreboard.element,
    board.element,
    panel,
    html("div", { class: "tools" }, ...extras.tools),
  );

  function draw() {
    const over = view.status === "ended";
    const toMove = view.status === "playing" ? view.turn : null;
    scoreboard.draw(sides(view), view.score, toMove);
    board.draw(view);
    setText(status, headline(view));
    setTabTitle(headline(view));
    drawNote();
    panel.dataset.mark = toMove ?? view.result ?? "";
    panel.classList.toggle("result", over);
    panel.classList.toggle("glass", over);
    setEnabled(playAgain, view.connected && !view.absence);
    // Focus would otherwise vanish with the button that holds it.
    if (!over && choices.contains(document.activeElement)) board.focus();
    choices.hidden = !over;
  }

  function drawNote() {
    const problem = trouble(view, performance.now());
    setText(note, problem ?? aside(view));
    note.classList.toggle("trouble", problem !== null);
    clearTimeout(countdownTimer);
    if (view.absence?.deadline) countdownTimer = setTimeout(drawNote, COUNTDOWN_REDRAW_MS);
  }

  function update() {
    const before = view;
    view = game.view();
    draw();
    for (const sentence of narration(before, view)) announce(sentence);
    const remark = news(before, view);
    if (remark) toast(remark);
    if (before.status === "playing" && wonHere(view)) throwConfetti(screen);
  }

  game.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => clearTimeout(countdownTimer));
  present(screen);
  draw();
  announce(trouble(view) ?? headline(view));
}

/**
 * @param {string} title
 * @param {Extras} extras
 */
function titleBar(title, { onBack, setting }) {
  const back = button("quiet", onBack, icon("back"), common.menu);
  back.setAttribute("aria-label", common.backToMenu);
  return html("header", { class: "title-bar" }, back, html("h1", {}, title), setting ?? "");
}

/** @param {View} view */
function wonHere({ result, you }) {
  return result !== null && result !== "draw" && (you === null || you === result);
}
