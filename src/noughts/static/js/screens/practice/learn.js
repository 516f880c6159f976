/** A playable introduction to a variant. Every position comes from the server. */

/** @import { PositionView } from "../../net/wire.d.ts" */
/** @import { Lesson } from "./lessons.js" */

import { fetchPosition } from "../../net/positions.js";
import { cpuPath } from "../../net/practice.js";
import { Board } from "../../ui/board/board.js";
import { placeOf } from "../../ui/board/cells.js";
import { throwConfetti } from "../../ui/confetti.js";
import { linkButton } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce, toast } from "../../ui/messages.js";
import { t, tGroup } from "../../wording/messages.js";
import { loadOrExplain } from "../data-page.js";
import { announceMove, boardSize, Status, showBoardScreen } from "./board-screen.js";
import { LESSONS } from "./lessons.js";
import { pause, untilAnswered } from "./waiting.js";

/** Long enough to see what a move did, before the next step replaces it. */
const STEP_MS = 1300;

/**
 * Loads the introduction that the address names.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const lesson = LESSONS.find(({ variant }) => location.pathname.includes(`/learn/${variant}`));
  if (!lesson) return;
  const starts = lesson.steps.map(({ ply }) => fetchPosition(lesson, lesson.moves.slice(0, ply)));
  const positions = await loadOrExplain(Promise.all(starts), tGroup("notices.no-page"), signal);
  if (positions) showLesson(lesson, positions, signal);
}

/**
 * Shows the steps, one after another.
 * @param {Lesson} lesson
 * @param {PositionView[]} starts The position that each step begins with.
 * @param {AbortSignal} signal
 */
function showLesson(lesson, starts, signal) {
  const { variant, moves, steps } = lesson;
  let index = 0;
  let position = starts[0];
  /** @type {number | null} */
  let pending = null;
  /** @type {string | null} */
  let warning = null;

  // A stray tap costs nothing here, so even a small cell needs no aim pad.
  const board = new Board(boardSize(variant, position), tap);
  const subtitle = html("p");
  const pips = steps.map(() => html("i"));
  const play = linkButton(
    "primary",
    cpuPath({ variant, level: "easy" }),
    icon("chip"),
    t("lessons.playButton"),
  );
  const choices = html("div", { class: "row" }, play);
  const status = new Status(choices);

  /** Whether the step's move has yet to be made. */
  const isOpen = () => position === starts[index] && pending === null;
  const target = () => (steps[index].anywhere ? null : moves[steps[index].ply]);

  function draw() {
    const over = position.result !== null;
    const { title, lead } = over ? tGroup("lessons.won") : steps[index];
    const [playable, hint] = isOpen() ? [position.legal, target()] : [[], null];
    board.draw({ ...position, pending, playable, hint });
    status.draw({ headline: title, note: lead, warning, over });
    const progress = t("lessons.step", { number: index + 1, total: steps.length });
    setText(subtitle, over ? t("lessons.finished") : progress);
    const done = position === starts[index] ? index : index + 1;
    for (const [step, pip] of pips.entries()) {
      pip.className = step < done ? "done" : step === done ? "current" : "";
    }
    choices.hidden = !over;
  }

  /**
   * Begins a step.
   * @param {number} step
   */
  function begin(step) {
    if (step > 0) announceMove(position, starts[step]);
    [index, position] = [step, starts[step]];
    draw();
    announceTarget();
  }

  function announceTarget() {
    const cell = target();
    if (cell !== null) announce(t("practice.hintSpoken", placeOf(cell, position.columns)));
  }

  /**
   * Plays the step's move, or points at it.
   * @param {number} cell
   */
  async function tap(cell) {
    if (!isOpen()) return;
    const { ply, anywhere } = steps[index];
    if (anywhere ? !position.legal.includes(cell) : cell !== target()) {
      toast(t(anywhere ? "lessons.wrongBoard" : "lessons.wrongSquare"));
      return announceTarget();
    }
    pending = cell;
    draw();
    const played = [...moves.slice(0, ply), cell];
    const after = await untilAnswered(() => fetchPosition(lesson, played), warn, signal);
    announceMove(position, after);
    [position, pending] = [after, null];
    draw();
    if (after.result) return throwConfetti(screen);
    await pause(STEP_MS, signal);
    begin(index + 1);
  }

  /**
   * Says why a move is waiting, or stops saying so.
   * @param {string | null} text
   */
  function warn(text) {
    warning = text;
    draw();
  }

  const banner = html("div", { class: "pips", "aria-hidden": "true" }, ...pips);
  const parts = { banner, board: board.element, status: status.element };
  const screen = showBoardScreen({ title: t(`lessons.title.${variant}`), subtitle }, parts);
  screen.classList.add("lesson");
  begin(0);
}
