/**
 * Reads the solved positions that the server generates, so the rules need no copy in JavaScript.
 */

/** @import { PositionView } from "../net/wire.d.ts" */
/** @import { Mark, Result } from "./game.js" */

/** @typedef {string} Position The board row by row, with "." for an empty cell. */

/**
 * @typedef {object} SolvedPositions
 * @property {number} rows
 * @property {number} columns
 * @property {Record<Position, [winner: Result, plies: number, line: number[] | null]>} positions
 *   Who wins under best play, and after how many more moves: none, once the round is over.
 */

const EMPTY = ".";

/**
 * The empty board.
 * @param {SolvedPositions} solved
 */
export function opening(solved) {
  return EMPTY.repeat(solved.rows * solved.columns);
}

/**
 * A position as an array of marks.
 * @param {Position} position
 */
function marksOf(position) {
  return [...position].map((cell) => (cell === "X" || cell === "O" ? cell : null));
}

/**
 * The side to move.
 * @param {Position} position
 * @returns {Mark}
 */
export function turnOf(position) {
  return marksOf(position).filter(Boolean).length % 2 === 0 ? "X" : "O";
}

/**
 * The position after a move.
 * @param {Position} position
 * @param {number} cell
 */
export function after(position, cell) {
  return position.slice(0, cell) + turnOf(position) + position.slice(cell + 1);
}

/**
 * How the round ended, or null if it has not.
 * @param {SolvedPositions} solved
 * @param {Position} position
 */
export function outcomeOf(solved, position) {
  const [winner, plies, line] = solved.positions[position];
  return plies === 0 ? { winner, line } : null;
}

/**
 * The cells that may be played.
 * @param {SolvedPositions} solved
 * @param {Position} position
 */
export function legalMoves(solved, position) {
  if (outcomeOf(solved, position)) return [];
  return [...position].flatMap((content, cell) =>
    content === EMPTY && after(position, cell) in solved.positions ? [cell] : [],
  );
}

/**
 * The position after some moves, as the server would give it. Those that are not legal are skipped.
 * @param {SolvedPositions} solved
 * @param {number[]} wanted
 * @returns {PositionView & {moves: number[]}} With the moves that were played.
 */
export function playOut(solved, wanted) {
  const moves = [];
  let position = opening(solved);
  for (const cell of wanted) {
    if (!legalMoves(solved, position).includes(cell)) continue;
    position = after(position, cell);
    moves.push(cell);
  }
  const outcome = outcomeOf(solved, position);
  return {
    moves,
    rows: solved.rows,
    columns: solved.columns,
    board: marksOf(position),
    turn: turnOf(position),
    lastMove: moves.at(-1) ?? null,
    legal: legalMoves(solved, position),
    extras: null,
    result: outcome?.winner ?? null,
    reason: null,
    line: outcome?.line ?? null,
  };
}
