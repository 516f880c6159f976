/**
 * A game on one device, between two people or against the CPU. Its rules come from a variant's
 * solved positions, which need no connection, or else from the server, one move at a time.
 */

/** @import { FinishedRound } from "../net/device-rounds.js" */
/** @import { BoardChoice } from "../net/protocol.js" */
/** @import { PositionView } from "../net/wire.d.ts" */
/** @import { CpuOptions } from "./cpu.js" */
/** @import { Mode, View } from "./game.js" */
/** @import { SolvedPositions } from "./solved-positions.js" */

import { newNonce, RequestError } from "../net/api.js";
import { queueRound } from "../net/device-rounds.js";
import { fetchPosition } from "../net/positions.js";
import { tabStorage } from "../storage.js";
import { chooseMove, LEVELS } from "./cpu.js";
import { SavedScore, storageName } from "./saved-score.js";
import { after, opening, playOut } from "./solved-positions.js";

const THINKING_MS = 600;
const RETRY_MS = 2000;

/** @typedef {PositionView & {moves: number[]}} Round A position, and the moves that led to it. */

/**
 * @typedef {object} Setup
 * @property {BoardChoice} board
 * @property {SolvedPositions | null} solved Null if the server must apply the rules.
 * @property {CpuOptions | null} cpuOptions Null if people play both sides. The CPU needs `solved`.
 */

/** A `Game` that is saved in web storage. */
export class LocalGame extends EventTarget {
  #board;
  #solved;
  #cpuOptions;
  /** @type {Mode} */
  #mode;
  /** What its round is stored under. */
  #storageName;
  /** The empty board, which is kept so that a new round needs no server. */
  #start;
  #round;
  /** @type {{cell: number, stalled: boolean} | null} A move that the rules have yet to confirm. */
  #pending = null;
  /** @type {{nonce: string, endedAt: number} | null} */
  #ending = null;
  /** @type {number | null} */
  #hint = null;
  /** For the CPU's move, or for another try at the pending one. */
  #timer = 0;

  /**
   * Opens a game, and resumes the tab's round if it has one. Rejects with a `RequestError` if the
   * rules cannot be had, and the round is then kept for the next try.
   * @param {Setup} setup A round that is resumed keeps its own level and side.
   * @param {boolean} resumesResult Whether to resume a round that is over.
   * @param {AbortSignal} signal Abandons a round in play. A reload never fires it, and so resumes.
   */
  static async open(setup, resumesResult, signal) {
    const game = new LocalGame(setup, await roundAfter(setup, []));
    const stored = game.#read("moves");
    const moves = Array.isArray(stored) ? stored : [];
    const round = moves.length > 0 ? await roundAfter(setup, moves).catch(nullIfIllegal) : null;
    if (signal.aborted) return game;
    signal.addEventListener("abort", () => game.#abandon());
    if (round?.result && !resumesResult) game.playAgain();
    else game.#resume(round ?? game.#start);
    return game;
  }

  /**
   * @param {Setup} setup
   * @param {Round} start
   */
  constructor({ board, solved, cpuOptions }, start) {
    super();
    this.#board = board;
    this.#solved = solved;
    this.#cpuOptions = cpuOptions;
    this.#start = start;
    this.#round = start;
    this.#mode = cpuOptions ? "cpu" : "two-players";
    this.#storageName = storageName(this.#mode, board);
    this.savedScore = new SavedScore(this.#mode, board);
  }

  /** The round's level and side, or null if people play both sides. */
  get cpuOptions() {
    return this.#cpuOptions;
  }

  /**
   * The round as the server takes it, or null until it is over.
   * @returns {FinishedRound | null}
   */
  get finishedRound() {
    const { level: cpu, you } = this.#cpuOptions ?? {};
    return this.#ending && { ...this.#board, moves: this.#round.moves, cpu, you, ...this.#ending };
  }

  /**
   * What the screen should show now.
   * @returns {View}
   */
  view() {
    const { moves, ...position } = this.#round;
    const you = this.#cpuOptions?.you ?? null;
    const status = position.result ? "ended" : "playing";
    return {
      ...position,
      mode: this.#mode,
      you,
      settings: this.#board,
      moveCount: moves.length,
      pending: this.#pending?.cell ?? null,
      stalled: this.#pending?.stalled,
      playable: this.#pending || this.#cpuToMove ? [] : position.legal,
      hint: this.#hint,
      status,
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
    this.#setRound(this.#start);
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
    this.#hint ??= this.#chooseMove("master");
    this.#emitChange();
  }

  undo() {
    const moves = this.#round.moves.slice(0, this.#cpuToMove ? -1 : -2);
    if (this.#solved) this.#setRound(playOut(this.#solved, moves));
  }

  get #cpuToMove() {
    const { result, turn } = this.#round;
    return this.#cpuOptions !== null && !result && turn !== this.#cpuOptions.you;
  }

  /**
   * The move that a level would make now.
   * @param {CpuOptions["level"]} level
   */
  #chooseMove(level) {
    const solved = /** @type {SolvedPositions} */ (this.#solved);
    return chooseMove(solved, this.#round.moves.reduce(after, opening(solved)), level);
  }

  /**
   * Goes on with the tab's round, at the level and on the side that it was begun with.
   * @param {Round} round
   */
  #resume(round) {
    const [pending, ending] = [this.#read("pending"), this.#read("ending")];
    const { level, you } = this.#read("cpu-options") ?? {};
    const isValid = LEVELS.includes(level) && (you === "X" || you === "O");
    if (this.#cpuOptions && round.moves.length > 0 && isValid) this.#cpuOptions = { level, you };
    this.#setRound(round, ending?.nonce ? ending : null);
    if (pending !== null) this.play(pending);
  }

  /** Stops play. A finished round stays, for Back to return to from its replay. */
  #abandon() {
    clearTimeout(this.#timer);
    this.#pending = null;
    if (!this.#round.result) this.#round = this.#start;
    this.#save();
  }

  /**
   * Makes a move for either side. It is pending until the rules confirm it, however long the server
   * is away, and only then is a round that it ends scored.
   * @param {number} cell
   */
  async #place(cell, stalled = false) {
    const pending = { cell, stalled };
    this.#pending = pending;
    this.#save();
    this.#emitChange();
    const rules = { board: this.#board, solved: this.#solved };
    let round;
    try {
      round = await roundAfter(rules, [...this.#round.moves, cell]).catch(nullIfIllegal);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (this.#pending !== pending) return;
      pending.stalled = true;
      this.#timer = setTimeout(() => this.#place(cell, true), RETRY_MS);
      return this.#emitChange();
    }
    if (this.#pending !== pending) return;
    if (round?.result) this.savedScore.addRound(round.result, this.#cpuOptions?.you ?? null);
    this.#setRound(round ?? this.#round);
    if (this.#cpuOptions && this.finishedRound) queueRound(this.finishedRound);
  }

  /**
   * Takes a confirmed round, saves it, and schedules the CPU's move if it is next.
   * @param {Round} round
   * @param {{nonce: string, endedAt: number} | null} ending If it ended before a reload.
   */
  #setRound(round, ending = null) {
    clearTimeout(this.#timer);
    this.#round = round;
    this.#pending = null;
    this.#hint = null;
    this.#ending = round.result && (ending ?? { nonce: newNonce(), endedAt: Date.now() });
    if (this.#cpuOptions && this.#cpuToMove) {
      const cell = this.#chooseMove(this.#cpuOptions.level);
      this.#timer = setTimeout(() => this.#place(cell), THINKING_MS);
    }
    this.#save();
    this.#emitChange();
  }

  #save() {
    const parts = {
      moves: this.#round.moves,
      pending: this.#pending?.cell ?? null,
      ending: this.#ending,
      "cpu-options": this.#cpuOptions,
    };
    for (const [part, value] of Object.entries(parts)) {
      tabStorage.write(`${part}:${this.#storageName}`, value);
    }
  }

  /**
   * One part of what `#save` stored.
   * @param {string} part
   */
  #read(part) {
    return tabStorage.read(`${part}:${this.#storageName}`);
  }

  #emitChange() {
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * The round that some moves make.
 * @param {Pick<Setup, "board" | "solved">} rules
 * @param {number[]} moves
 * @returns {Promise<Round>}
 */
async function roundAfter({ board, solved }, moves) {
  return solved ? playOut(solved, moves) : { ...(await fetchPosition(board, moves)), moves };
}

/**
 * Turns the server's refusal of some moves into null, and throws any other error again.
 * @param {unknown} error
 */
function nullIfIllegal(error) {
  if (error instanceof RequestError && error.code === "bad-request") return null;
  throw error;
}
