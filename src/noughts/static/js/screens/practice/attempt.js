/** An attempt at a puzzle. It knows no rules and no solution: the server judges every move. */

/** @import { PositionView, PuzzleVerdict, PuzzleView } from "../../net/wire.d.ts" */

import { RequestError } from "../../net/api.js";
import { fetchPuzzleHint, sendPuzzleMove } from "../../net/practice.js";
import { pause, untilAnswered } from "./waiting.js";

const DEFENCE_MS = 500;
const TAKE_BACK_MS = 900;

/**
 * What the attempt tells its screen.
 * @typedef {object} Listeners
 * @property {() => void} onChange
 * @property {(before: PositionView, after: PositionView) => void} onMove
 * @property {() => void} onSolved
 * @property {(error: RequestError) => void} onRefused The move or the hint has been dropped.
 */

/** The moves made so far, and the position on show. */
export class Attempt {
  #puzzle;
  #date;
  #listeners;
  #signal;
  /** @type {number[]} The solver's correct moves. */
  #moves = [];
  #position;
  /** @type {number | null} */
  #pending = null;
  /** @type {number | null} */
  #hint = null;
  /** @type {"start" | PuzzleVerdict["verdict"]} What the last move came to. */
  #verdict;
  /** @type {string | null} */
  #warning = null;
  #isBusy = false;

  /**
   * @param {PuzzleView} puzzle
   * @param {{date: string, solved: boolean} | null} day If it is played as a daily puzzle.
   * @param {Listeners} listeners
   * @param {AbortSignal} signal
   */
  constructor(puzzle, day, listeners, signal) {
    this.#puzzle = puzzle;
    this.#date = day?.date;
    this.#listeners = listeners;
    this.#signal = signal;
    this.#position = puzzle.position;
    this.#verdict = day?.solved ? "solved" : "start";
  }

  /** All that the screen draws. */
  view() {
    const isOpen = !this.#isBusy && this.#verdict !== "solved";
    return {
      ...this.#position,
      playable: isOpen ? this.#position.legal : [],
      pending: this.#pending,
      hint: this.#hint,
      verdict: this.#verdict,
      warning: this.#warning,
      movesLeft: this.#puzzle.winIn - this.#moves.length,
    };
  }

  /**
   * Plays a move, and then shows the defence or takes the move back.
   * @param {number} cell
   */
  play(cell) {
    if (!this.view().playable.includes(cell)) return;
    const [before, hint] = [this.#position, this.#hint];
    const attempt = { moves: [...this.#moves, cell], date: this.#date };
    this.#pending = cell;
    this.#verdict = this.#moves.length > 0 ? "correct" : "start";
    this.#ask(
      () => sendPuzzleMove(this.#puzzle.id, attempt),
      async ({ verdict, positions: [moved, defended] }) => {
        this.#pending = this.#hint = null;
        if (verdict !== "wrong") this.#moves.push(cell);
        // In misère it is the defence that ends the round, so until then it is not solved.
        this.#verdict = verdict === "solved" && defended ? "correct" : verdict;
        this.#showMove(moved);
        if (verdict === "wrong") {
          await pause(TAKE_BACK_MS, this.#signal);
          [this.#position, this.#hint] = [before, hint];
        } else if (defended) {
          await pause(DEFENCE_MS, this.#signal);
          this.#verdict = verdict;
          this.#showMove(defended);
        }
        if (verdict === "solved") this.#listeners.onSolved();
      },
    );
  }

  /** Has the server point at a correct move. */
  askForHint() {
    if (this.view().playable.length === 0 || this.#hint !== null) return;
    const attempt = { moves: this.#moves, date: this.#date };
    this.#ask(
      () => fetchPuzzleHint(this.#puzzle.id, attempt),
      ({ cell }) => {
        this.#hint = cell;
      },
    );
  }

  /**
   * Sends a request for as long as it takes. The board is closed until the answer has been shown.
   * @template T
   * @param {() => Promise<T>} send
   * @param {(answer: T) => void | Promise<void>} showAnswer
   */
  async #ask(send, showAnswer) {
    const { onChange, onRefused } = this.#listeners;
    const warn = (/** @type {string | null} */ warning) => {
      this.#warning = warning;
      onChange();
    };
    this.#isBusy = true;
    onChange();
    try {
      await showAnswer(await untilAnswered(send, warn, this.#signal));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      onRefused(error);
    }
    this.#pending = null;
    this.#isBusy = false;
    onChange();
  }

  /**
   * Puts the position after a move on show.
   * @param {PositionView} position
   */
  #showMove(position) {
    this.#listeners.onMove(this.#position, position);
    this.#position = position;
    this.#listeners.onChange();
  }
}
