/** The screen on which a puzzle is solved, whether or not it is the daily one. */

/** @import { RequestError } from "../../net/api.js" */
/** @import { PuzzleView } from "../../net/wire.d.ts" */
/** @import { Listeners } from "./attempt.js" */

import { PRACTICE_PATH, puzzlePath } from "../../net/practice.js";
import { other } from "../../play/game.js";
import { AimPad } from "../../ui/board/aim-pad.js";
import { Board } from "../../ui/board/board.js";
import { placeOf } from "../../ui/board/cells.js";
import { throwConfetti } from "../../ui/confetti.js";
import { button, linkButton, setEnabled } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { announce, toast } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";
import { boardRule } from "../../wording/variants.js";
import { Attempt } from "./attempt.js";
import { announceMove, boardSize, Status, showBoardScreen } from "./board-screen.js";

/**
 * What differs between the daily puzzle and the others.
 * @typedef {object} PuzzleOptions
 * @property {string} title
 * @property {string} subtitle
 * @property {HTMLElement[]} choices Shown once it is solved.
 * @property {() => string} solvedNote
 * @property {{date: string, solved: boolean}} [day]
 * @property {HTMLElement} [badge] Shown beside the task.
 * @property {HTMLElement[]} [tools] Shown after Hint.
 * @property {() => void} [onSolved]
 * @property {Listeners["onRefused"]} [onRefused]
 */

/**
 * Shows a puzzle.
 * @param {PuzzleView} puzzle
 * @param {PuzzleOptions} options
 * @param {AbortSignal} signal
 * @returns {() => void} Redraws it, for when `solvedNote` has something new to say.
 */
export function showPuzzle(puzzle, options, signal) {
  const { onRefused = toastRefusal } = options;
  const listeners = { onChange: draw, onMove: announceMove, onSolved, onRefused };
  const attempt = new Attempt(puzzle, options.day ?? null, listeners, signal);
  const size = boardSize(puzzle.variant, puzzle.position);
  const board = new Board(size, (cell, sure) => (sure ? attempt.play(cell) : pad.aimAt(cell)));
  const pad = new AimPad(attempt, board);
  const choices = html("div", { class: "row" }, ...options.choices);
  const status = new Status(pad.element, choices);
  const hint = button("quiet", () => attempt.askForHint(), icon("bulb"), t("puzzle.hintButton"));
  /** @type {number | null} */
  let announcedHint = null;

  function draw() {
    const view = attempt.view();
    const { verdict, playable, warning } = view;
    const over = verdict === "solved";
    if (playable.length === 0) pad.clear();
    board.draw(view);
    status.draw({ headline: t(`puzzle.headlines.${verdict}`), note: noteOn(view), warning, over });
    screen.dataset.verdict = verdict;
    choices.hidden = !over;
    hint.hidden = over;
    setEnabled(hint, playable.length > 0 && view.hint === null);
    if (view.hint !== null && view.hint !== announcedHint) {
      announce(t("practice.hintSpoken", placeOf(view.hint, view.columns)));
    }
    announcedHint = view.hint;
  }

  /**
   * The line under the headline.
   * @param {ReturnType<Attempt["view"]>} view
   */
  function noteOn({ verdict, hint, movesLeft }) {
    if (verdict === "solved") return options.solvedNote();
    if (hint !== null) return t("puzzle.hinted");
    if (verdict === "wrong") return t("puzzle.tooSlow");
    if (verdict === "correct")
      return movesLeft > 0 ? t("puzzle.movesLeft", { count: movesLeft }) : "";
    return boardRule(puzzle);
  }

  function onSolved() {
    throwConfetti(screen);
    options.onSolved?.();
  }

  const screen = showBoardScreen(
    { title: options.title, subtitle: html("p", {}, options.subtitle) },
    { banner: task(puzzle, options.badge), board: board.element, status: status.element },
    hint,
    ...(options.tools ?? []),
  );
  announce(taskText(puzzle));
  draw();
  return draw;
}

/**
 * The link to another puzzle of the variant, or to the practice page if none is left to solve.
 * @param {"primary" | "secondary"} kind
 * @param {PuzzleView} puzzle
 */
export function nextPuzzleLink(kind, { next }) {
  if (next === null) return linkButton(kind, PRACTICE_PATH, t("practice.title"));
  return linkButton(kind, puzzlePath(next), t("puzzle.nextButton"));
}

/**
 * Says why the server refused a move or a hint.
 * @param {RequestError} error
 */
export function toastRefusal({ message }) {
  toast(message);
}

/**
 * The banner that says who is to play, and for what.
 * @param {PuzzleView} puzzle
 * @param {HTMLElement} [badge]
 */
function task(puzzle, badge) {
  const { variant, grade, position } = puzzle;
  const kind = [t(`variants.${variant}.name`), t(`puzzle.grades.${grade}`)].join(" · ");
  const text = html("p", {}, html("strong", {}, taskText(puzzle)), html("small", {}, kind));
  return html("div", { class: "task" }, markShape(position.turn), text, badge ?? "");
}

/**
 * What a puzzle asks. In misère the last move is the loser's, so nobody "wins in" so many moves.
 * @param {PuzzleView} puzzle
 */
function taskText({ variant, winIn: count, position: { turn: mark } }) {
  return variant === "misere"
    ? t("puzzle.otherLosesInMoves", { mark, otherMark: other(mark), count })
    : t("puzzle.winInMoves", { mark, count });
}
