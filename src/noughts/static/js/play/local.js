/** A game on one device, between two people or against the CPU. It needs no connection. */

/** @import { Variant } from "../net/protocol.js" */
/** @import { Lineup } from "./cpu.js" */
/** @import { Mode, Score, View } from "./game.js" */
/** @import { Table } from "./solved-positions.js" */

import { deviceShelf, tabShelf } from "../storage.js";
import { chooseMove } from "./cpu.js";
import { after, legalMoves, marksOf, opening, outcomeOf, turnOf } from "./solved-positions.js";

const THINKING_MS = 600;

export class LocalGame extends EventTarget {
  #variant;
  #table;
  #lineup;
  /** @type {Mode} */
  #mode;
  /** What its round and its score are stored under. */
  #name;
  /** @type {number[]} */
  #moves = [];
  /** @type {number | null} */
  #hint = null;
  #thinkingTimer = 0;

  /**
   * @param {Variant} variant
   * @param {Table} table
   * @param {Lineup | null} lineup Null if people play both sides.
   * @param {AbortSignal} signal Abandons the round. A reload never fires it, and so resumes.
   */
  constructor(variant, table, lineup, signal) {
    super();
    this.#variant = variant;
    this.#table = table;
    this.#lineup = lineup;
    this.#mode = lineup ? "cpu" : "two-players";
    this.#name = variant === "classic" ? this.#mode : `${this.#mode}:${variant}`;
    this.#restore();
    signal.addEventListener("abort", () => {
      clearTimeout(this.#thinkingTimer);
      tabShelf.write(`moves:${this.#name}`, []);
    });
    this.#proceed();
  }

  /** @returns {View} */
  view() {
    const position = this.#position;
    const outcome = outcomeOf(this.#table, position);
    const score = this.#score;
    return {
      mode: this.#mode,
      you: this.#lineup?.you ?? null,
      settings: { variant: this.#variant },
      rows: this.#table.rows,
      columns: this.#table.columns,
      board: marksOf(position),
      pending: null,
      playable: this.#cpuToMove ? [] : legalMoves(this.#table, position),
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

  /** @param {number} cell */
  play(cell) {
    if (this.view().playable.includes(cell)) this.#place(cell);
  }

  playAgain() {
    this.#moves = [];
    this.#proceed();
  }

  /** @param {Lineup} lineup */
  restartWith(lineup) {
    this.#lineup = lineup;
    this.playAgain();
  }

  askForHint() {
    this.#hint ??= chooseMove(this.#table, this.#position, "master");
    this.dispatchEvent(new Event("change"));
  }

  undo() {
    this.#moves.splice(this.#cpuToMove ? -1 : -2);
    this.#proceed();
  }

  resetScores() {
    deviceShelf.write(`score:${this.#name}`, null);
    this.dispatchEvent(new Event("change"));
  }

  get #position() {
    return this.#moves.reduce(after, opening(this.#table));
  }

  get #cpuToMove() {
    const position = this.#position;
    if (!this.#lineup || outcomeOf(this.#table, position)) return false;
    return turnOf(position) !== this.#lineup.you;
  }

  /**
   * Read afresh each time, since another tab may have finished a round.
   * @returns {Score}
   */
  get #score() {
    const stored = deviceShelf.read(`score:${this.#name}`);
    const count = (/** @type {string} */ result) =>
      Number.isSafeInteger(stored?.[result]) ? Math.max(0, stored[result]) : 0;
    return this.#turned({ X: count("X"), O: count("O"), draw: count("draw") });
  }

  /**
   * The person's wins are stored under X, so that they keep them when they change sides.
   * @param {Score} score
   */
  #turned(score) {
    return this.#lineup?.you === "O" ? { ...score, X: score.O, O: score.X } : score;
  }

  #restore() {
    const stored = tabShelf.read(`moves:${this.#name}`);
    for (const cell of Array.isArray(stored) ? stored : []) {
      if (legalMoves(this.#table, this.#position).includes(cell)) this.#moves.push(cell);
    }
  }

  /** @param {number} cell */
  #place(cell) {
    this.#moves.push(cell);
    const outcome = outcomeOf(this.#table, this.#position);
    if (outcome) {
      const score = this.#score;
      score[outcome.winner] += 1;
      deviceShelf.write(`score:${this.#name}`, this.#turned(score));
    }
    this.#proceed();
  }

  #proceed() {
    clearTimeout(this.#thinkingTimer);
    this.#hint = null;
    if (this.#lineup && this.#cpuToMove) {
      const cell = chooseMove(this.#table, this.#position, this.#lineup.level);
      this.#thinkingTimer = setTimeout(() => this.#place(cell), THINKING_MS);
    }
    tabShelf.write(`moves:${this.#name}`, this.#moves);
    this.dispatchEvent(new Event("change"));
  }
}
