/** Walks the solved game that the server generates, so the rules need no copy in JavaScript. */

/** @import { Mark, Result } from "./game.js" */

/** @typedef {string} Position The board row by row, with "." for an empty cell. */

/**
 * @typedef {object} Table
 * @property {number} rows
 * @property {number} columns
 * @property {Record<Position, [winner: Result, plies: number, line: number[] | null]>} positions
 *   Who wins under best play, and after how many more moves: none, once the round is over.
 */

const EMPTY = ".";

/** @param {Table} table */
export function opening(table) {
  return EMPTY.repeat(table.rows * table.columns);
}

/** @param {Position} position */
export function marksOf(position) {
  return [...position].map((cell) => (cell === "X" || cell === "O" ? cell : null));
}

/**
 * @param {Position} position
 * @returns {Mark}
 */
export function turnOf(position) {
  return marksOf(position).filter(Boolean).length % 2 === 0 ? "X" : "O";
}

/**
 * @param {Position} position
 * @param {number} cell
 */
export function after(position, cell) {
  return position.slice(0, cell) + turnOf(position) + position.slice(cell + 1);
}

/**
 * @param {Table} table
 * @param {Position} position
 */
export function outcomeOf(table, position) {
  const [winner, plies, line] = table.positions[position];
  return plies === 0 ? { winner, line } : null;
}

/**
 * @param {Table} table
 * @param {Position} position
 */
export function legalMoves(table, position) {
  if (outcomeOf(table, position)) return [];
  return [...position].flatMap((content, cell) =>
    content === EMPTY && after(position, cell) in table.positions ? [cell] : [],
  );
}
