/** The CPU's levels. All play perfectly as far as they can see, and at random beyond that. */

/** @import { Mark } from "./game.js" */
/** @import { Position, Table } from "./solved-positions.js" */

import { after, legalMoves, turnOf } from "./solved-positions.js";

/** How many plies each level sees, counting its own move. */
const SIGHT = { easy: 0, medium: 2, hard: 4, master: Number.POSITIVE_INFINITY };

/** @typedef {keyof typeof SIGHT} Level */

/** @typedef {{level: Level, you: Mark}} Lineup How well the CPU plays, and the person's side. */

export const LEVELS = /** @type {Level[]} */ (Object.keys(SIGHT));

/**
 * Every move that the level might make.
 * @param {Table} table
 * @param {Position} position
 * @param {Level} level
 */
export function candidates(table, position, level) {
  const moves = legalMoves(table, position);
  const worths = moves.map((cell) => {
    const [winner, plies] = table.positions[after(position, cell)];
    const distance = plies + 1;
    if (winner === "draw" || distance > SIGHT[level]) return 0;
    // A nearer win is worth more, and a nearer loss costs more.
    return (winner === turnOf(position) ? 1 : -1) / distance;
  });
  const best = Math.max(...worths);
  return moves.filter((_, index) => worths[index] === best);
}

/**
 * @param {Table} table
 * @param {Position} position A round that is not over.
 * @param {Level} level
 */
export function chooseMove(table, position, level) {
  const moves = candidates(table, position, level);
  return moves[Math.floor(Math.random() * moves.length)];
}
