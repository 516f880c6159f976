/** The scores that this browser keeps: one for each board, against the CPU or between two people. */

/** @import { BoardChoice } from "../net/protocol.js" */
/** @import { Mark, Mode, Result, Score, View } from "./game.js" */

import { deviceStorage } from "../storage.js";

/** @type {Result[]} */
const RESULTS = ["X", "O", "draw"];
const MAX_COUNTED_GAMES = 200;

/**
 * The name under which a mode's round and score are stored.
 * @param {Mode} mode
 * @param {BoardChoice} board
 */
export function storageName(mode, { variant, rows, columns, line }) {
  if (variant === "custom") return `${mode}:custom:${rows}x${columns}:${line}`;
  return variant === "classic" ? mode : `${mode}:${variant}`;
}

/** A score in web storage. It is read each time, since another tab may have finished a round. */
export class SavedScore {
  #name;

  /**
   * @param {Mode} mode
   * @param {BoardChoice} board
   */
  constructor(mode, board) {
    this.#name = `score:${storageName(mode, board)}`;
  }

  /**
   * The score, and the number of the round that it makes this one.
   * @param {Pick<View, "you" | "status">} view
   */
  read({ you, status }) {
    const score = swapIfO(this.#stored, you);
    return { score, round: score.X + score.O + score.draw + (status === "ended" ? 0 : 1) };
  }

  /**
   * Counts a round that was played on this device.
   * @param {Result} result
   * @param {Mark | null} you
   */
  addRound(result, you) {
    this.#add(swapIfO({ X: 0, O: 0, draw: 0, [result]: 1 }, you));
  }

  /**
   * Counts the rounds of a game on the server that no tab has counted yet.
   * @param {Pick<View, "score" | "you"> & {token: string}} view
   */
  addGame({ token, score, you }) {
    const stored = deviceStorage.read("counted-games");
    const games = Array.isArray(stored) ? stored : [];
    const counted = scoreIn(games.find((game) => game?.token === token));
    const total = swapIfO(score, you);
    if (!RESULTS.some((result) => total[result] > counted[result])) return;
    const others = games.filter((game) => game?.token !== token);
    deviceStorage.write(
      "counted-games",
      [...others, { token, ...total }].slice(-MAX_COUNTED_GAMES),
    );
    this.#add(scoreOf((result) => Math.max(0, total[result] - counted[result])));
  }

  reset() {
    deviceStorage.write(this.#name, null);
  }

  get #stored() {
    return scoreIn(deviceStorage.read(this.#name));
  }

  /**
   * Adds to the score.
   * @param {Score} more In the stored form.
   */
  #add(more) {
    const score = this.#stored;
    deviceStorage.write(
      this.#name,
      scoreOf((result) => score[result] + more[result]),
    );
  }
}

/**
 * A score, from the count of each result.
 * @param {(result: Result) => number} count
 * @returns {Score}
 */
function scoreOf(count) {
  return { X: count("X"), O: count("O"), draw: count("draw") };
}

/**
 * The score in a stored value. What is missing or damaged counts as zero.
 * @param {any} stored
 */
function scoreIn(stored) {
  return scoreOf((result) =>
    Number.isSafeInteger(stored?.[result]) ? Math.max(0, stored[result]) : 0,
  );
}

/**
 * Converts a score to or from its stored form, where the person's wins are always under X.
 * @param {Score} score
 * @param {Mark | null} you
 */
function swapIfO(score, you) {
  return you === "O" ? { ...score, X: score.O, O: score.X } : score;
}
