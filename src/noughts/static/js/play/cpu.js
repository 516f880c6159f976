/** The CPU on this device. Each level plays perfectly to its depth, and at random beyond that. */

/** @import { Mark } from "./game.js" */
/** @import { Position, SolvedPositions } from "./solved-positions.js" */

import { after, legalMoves, turnOf } from "./solved-positions.js";

/** How many plies each level sees, counting its own move. */
const DEPTH = { easy: 0, medium: 2, hard: 4, master: Number.POSITIVE_INFINITY };

/** @typedef {keyof typeof DEPTH} Level */

/**
 * How well the CPU plays, and the person's side.
 * @typedef {{level: Level, you: Mark}} CpuOptions
 */

export const LEVELS = /** @type {Level[]} */ (Object.keys(DEPTH));

/**
 * Every move that the level might make.
 * @param {SolvedPositions} solved
 * @param {Position} position
 * @param {Level} level
 */
export function candidates(solved, position, level) {
  const moves = legalMoves(solved, position);
  const values = moves.map((cell) => {
    const [winner, plies] = solved.positions[after(position, cell)];
    const distance = plies + 1;
    if (winner === "draw" || distance > DEPTH[level]) return 0;
    // A nearer win is worth more, and a nearer loss costs more.
    return (winner === turnOf(position) ? 1 : -1) / distance;
  });
  const best = Math.max(...values);
  return moves.filter((_, index) => values[index] === best);
}

/**
 * One of the level's best moves, at random.
 * @param {SolvedPositions} solved
 * @param {Position} position A round that is not over.
 * @param {Level} level
 */
export function chooseMove(solved, position, level) {
  const moves = candidates(solved, position, level);
  return moves[Math.floor(Math.random() * moves.length)];
}
