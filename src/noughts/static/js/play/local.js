/** A game on one device, between two people or against the CPU. It needs no connection. */

/** @import { Mode, Score, View } from "./game.js" */
/** @import { Position, Table } from "./table.js" */

import { deviceShelf, tabShelf } from "../storage.js";
import { after, legalMoves, marksOf, opening, outcomeOf, turnOf } from "./table.js";

const THINKING_MS = 600;

export class LocalGame extends EventTarget {
  #table;
  #cpu;
  /** @type {Mode} */
  #mode;
  /** @type {number[]} */
  #moves = [];
  #thinkingTimer = 0;

  /**
   * @param {Table} table
   * @param {((position: Position) => number) | null} cpu Chooses O's moves, unless a person does.
   * @param {AbortSignal} signal Abandons the round. A reload never fires it, and so resumes.
   */
  constructor(table, cpu, signal) {
    super();
    this.#table = table;
    this.#cpu = cpu;
    this.#mode = cpu ? "cpu" : "two-players";
    this.#restore();
    signal.addEventListener("abort", () => {
      clearTimeout(this.#thinkingTimer);
      tabShelf.write(`moves:${this.#mode}`, []);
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
      you: this.#cpu ? "X" : null,
      rows: this.#table.rows,
      columns: this.#table.columns,
      board: marksOf(position),
      pending: null,
      playable: this.#cpuToMove ? [] : legalMoves(this.#table, position),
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

  resetScores() {
    deviceShelf.write(`score:${this.#mode}`, null);
    this.dispatchEvent(new Event("change"));
  }

  get #position() {
    return this.#moves.reduce(after, opening(this.#table));
  }

  get #cpuToMove() {
    const position = this.#position;
    return this.#cpu !== null && turnOf(position) === "O" && !outcomeOf(this.#table, position);
  }

  /**
   * Read afresh each time, since another tab may have finished a round.
   * @returns {Score}
   */
  get #score() {
    const stored = deviceShelf.read(`score:${this.#mode}`);
    const count = (/** @type {string} */ result) =>
      Number.isSafeInteger(stored?.[result]) ? Math.max(0, stored[result]) : 0;
    return { X: count("X"), O: count("O"), draw: count("draw") };
  }

  #restore() {
    const stored = tabShelf.read(`moves:${this.#mode}`);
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
      deviceShelf.write(`score:${this.#mode}`, score);
    }
    this.#proceed();
  }

  #proceed() {
    clearTimeout(this.#thinkingTimer);
    const cpu = this.#cpu;
    if (cpu && this.#cpuToMove) {
      this.#thinkingTimer = setTimeout(() => this.#place(cpu(this.#position)), THINKING_MS);
    }
    tabShelf.write(`moves:${this.#mode}`, this.#moves);
    this.dispatchEvent(new Event("change"));
  }
}
