/** A game on one device, between two people or against the CPU. It needs no connection. */

/** @import { Variant } from "../net/protocol.js" */
/** @import { CpuOptions } from "./cpu.js" */
/** @import { Mode, Score, View } from "./game.js" */
/** @import { SolvedPositions } from "./solved-positions.js" */

import { deviceStorage, tabStorage } from "../storage.js";
import { chooseMove } from "./cpu.js";
import { after, legalMoves, marksOf, opening, outcomeOf, turnOf } from "./solved-positions.js";

const THINKING_MS = 600;

/** A `Game` that is played from the solved positions, and saved in web storage. */
export class LocalGame extends EventTarget {
  #variant;
  #solved;
  #cpuOptions;
  /** @type {Mode} */
  #mode;
  /** What its round and its score are stored under. */
  #storageName;
  /** @type {number[]} */
  #moves = [];
  /** @type {number | null} */
  #hint = null;
  #thinkingTimer = 0;

  /**
   * @param {Variant} variant
   * @param {SolvedPositions} solved
   * @param {CpuOptions | null} cpuOptions Null if people play both sides.
   * @param {AbortSignal} signal Abandons the round. A reload never fires it, and so resumes.
   */
  constructor(variant, solved, cpuOptions, signal) {
    super();
    this.#variant = variant;
    this.#solved = solved;
    this.#cpuOptions = cpuOptions;
    this.#mode = cpuOptions ? "cpu" : "two-players";
    this.#storageName = variant === "classic" ? this.#mode : `${this.#mode}:${variant}`;
    this.#restore();
    signal.addEventListener("abort", () => {
      clearTimeout(this.#thinkingTimer);
      tabStorage.write(`moves:${this.#storageName}`, []);
    });
    this.#afterChange();
  }

  /**
   * What the screen should show now.
   * @returns {View}
   */
  view() {
    const position = this.#position;
    const outcome = outcomeOf(this.#solved, position);
    const score = this.#score;
    return {
      mode: this.#mode,
      you: this.#cpuOptions?.you ?? null,
      settings: { variant: this.#variant },
      rows: this.#solved.rows,
      columns: this.#solved.columns,
      board: marksOf(position),
      pending: null,
      playable: this.#cpuToMove ? [] : legalMoves(this.#solved, position),
      hint: this.#hint,
      lastMove: this.#moves.at(-1) ?? null,
      turn: turnOf(position),
      status: outcome ? "ended" : "playing",
      round: score.X + score.O + score.draw + (outcome ? 0 : 1),
      result: outcome?.winner ?? null,
      line: outcome?.line ?? null,
      score,
      connected: true,
      absence: null,
    };
  }

  /**
   * Plays a cell, if it is playable.
   * @param {number} cell
   */
  play(cell) {
    if (this.view().playable.includes(cell)) this.#place(cell);
  }

  playAgain() {
    this.#moves = [];
    this.#afterChange();
  }

  /**
   * Starts a new round at another level or on another side.
   * @param {CpuOptions} cpuOptions
   */
  restartWith(cpuOptions) {
    this.#cpuOptions = cpuOptions;
    this.playAgain();
  }

  askForHint() {
    this.#hint ??= chooseMove(this.#solved, this.#position, "master");
    this.dispatchEvent(new Event("change"));
  }

  undo() {
    this.#moves.splice(this.#cpuToMove ? -1 : -2);
    this.#afterChange();
  }

  resetScores() {
    deviceStorage.write(`score:${this.#storageName}`, null);
    this.dispatchEvent(new Event("change"));
  }

  get #position() {
    return this.#moves.reduce(after, opening(this.#solved));
  }

  get #cpuToMove() {
    const position = this.#position;
    if (!this.#cpuOptions || outcomeOf(this.#solved, position)) return false;
    return turnOf(position) !== this.#cpuOptions.you;
  }

  /**
   * The saved score. It is read each time, since another tab may have finished a round.
   * @returns {Score}
   */
  get #score() {
    const stored = deviceStorage.read(`score:${this.#storageName}`);
    const count = (/** @type {string} */ result) =>
      Number.isSafeInteger(stored?.[result]) ? Math.max(0, stored[result]) : 0;
    return this.#swapIfPlayingO({ X: count("X"), O: count("O"), draw: count("draw") });
  }

  /**
   * Converts a score to or from its stored form, where the person's wins are always under X.
   * @param {Score} score
   */
  #swapIfPlayingO(score) {
    return this.#cpuOptions?.you === "O" ? { ...score, X: score.O, O: score.X } : score;
  }

  #restore() {
    const stored = tabStorage.read(`moves:${this.#storageName}`);
    for (const cell of Array.isArray(stored) ? stored : []) {
      if (legalMoves(this.#solved, this.#position).includes(cell)) this.#moves.push(cell);
    }
  }

  /**
   * Makes a move for either side, and scores the round if that ends it.
   * @param {number} cell
   */
  #place(cell) {
    this.#moves.push(cell);
    const outcome = outcomeOf(this.#solved, this.#position);
    if (outcome) {
      const score = this.#score;
      score[outcome.winner] += 1;
      deviceStorage.write(`score:${this.#storageName}`, this.#swapIfPlayingO(score));
    }
    this.#afterChange();
  }

  /** Saves the round, fires "change", and schedules the CPU's move if it is next. */
  #afterChange() {
    clearTimeout(this.#thinkingTimer);
    this.#hint = null;
    if (this.#cpuOptions && this.#cpuToMove) {
      const cell = chooseMove(this.#solved, this.#position, this.#cpuOptions.level);
      this.#thinkingTimer = setTimeout(() => this.#place(cell), THINKING_MS);
    }
    tabStorage.write(`moves:${this.#storageName}`, this.#moves);
    this.dispatchEvent(new Event("change"));
  }
}
