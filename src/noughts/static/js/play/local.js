/** A game on one device, between two people or against the CPU. It needs no connection. */

/** @import { Variant } from "../net/protocol.js" */
/** @import { CpuOptions } from "./cpu.js" */
/** @import { Mode, View } from "./game.js" */
/** @import { SolvedPositions } from "./solved-positions.js" */

import { tabStorage } from "../storage.js";
import { chooseMove, LEVELS } from "./cpu.js";
import { SavedScore, storageName } from "./saved-score.js";
import { after, legalMoves, marksOf, opening, outcomeOf, turnOf } from "./solved-positions.js";

const THINKING_MS = 600;

/** A `Game` that is played from the solved positions, and saved in web storage. */
export class LocalGame extends EventTarget {
  #variant;
  #solved;
  #cpuOptions;
  /** @type {Mode} */
  #mode;
  /** What its round is stored under. */
  #storageName;
  /** @type {number[]} */
  #moves = [];
  /** @type {number | null} */
  #hint = null;
  #thinkingTimer = 0;

  /**
   * @param {Variant} variant
   * @param {SolvedPositions} solved
   * @param {CpuOptions | null} cpuOptions Null if people play both sides. A round that is resumed
   *   keeps its own.
   * @param {AbortSignal} signal Abandons the round. A reload never fires it, and so resumes.
   */
  constructor(variant, solved, cpuOptions, signal) {
    super();
    this.#variant = variant;
    this.#solved = solved;
    this.#cpuOptions = cpuOptions;
    this.#mode = cpuOptions ? "cpu" : "two-players";
    this.#storageName = storageName(this.#mode, { variant });
    this.savedScore = new SavedScore(this.#mode, { variant });
    this.#restore();
    signal.addEventListener("abort", () => {
      clearTimeout(this.#thinkingTimer);
      tabStorage.write(`moves:${this.#storageName}`, []);
    });
    this.#afterChange();
  }

  /** The round's level and side, or null if people play both sides. */
  get cpuOptions() {
    return this.#cpuOptions;
  }

  /**
   * What the screen should show now.
   * @returns {View}
   */
  view() {
    const position = this.#position;
    const outcome = outcomeOf(this.#solved, position);
    const you = this.#cpuOptions?.you ?? null;
    const status = outcome ? "ended" : "playing";
    return {
      mode: this.#mode,
      you,
      settings: { variant: this.#variant },
      rows: this.#solved.rows,
      columns: this.#solved.columns,
      board: marksOf(position),
      pending: null,
      playable: this.#cpuToMove ? [] : legalMoves(this.#solved, position),
      hint: this.#hint,
      lastMove: this.#moves.at(-1) ?? null,
      turn: turnOf(position),
      status,
      result: outcome?.winner ?? null,
      line: outcome?.line ?? null,
      ...this.savedScore.read({ you, status }),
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

  get #position() {
    return this.#moves.reduce(after, opening(this.#solved));
  }

  get #cpuToMove() {
    const position = this.#position;
    if (!this.#cpuOptions || outcomeOf(this.#solved, position)) return false;
    return turnOf(position) !== this.#cpuOptions.you;
  }

  /** Resumes the tab's round, at the level and on the side that it was begun with. */
  #restore() {
    const stored = tabStorage.read(`moves:${this.#storageName}`);
    for (const cell of Array.isArray(stored) ? stored : []) {
      if (legalMoves(this.#solved, this.#position).includes(cell)) this.#moves.push(cell);
    }
    const { level, you } = tabStorage.read(`cpu-options:${this.#storageName}`) ?? {};
    const isValid = LEVELS.includes(level) && (you === "X" || you === "O");
    if (this.#cpuOptions && this.#moves.length > 0 && isValid) this.#cpuOptions = { level, you };
  }

  /**
   * Makes a move for either side, and scores the round if that ends it.
   * @param {number} cell
   */
  #place(cell) {
    this.#moves.push(cell);
    const outcome = outcomeOf(this.#solved, this.#position);
    if (outcome) this.savedScore.addRound(outcome.winner, this.#cpuOptions?.you ?? null);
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
    tabStorage.write(`cpu-options:${this.#storageName}`, this.#cpuOptions);
    this.dispatchEvent(new Event("change"));
  }
}
