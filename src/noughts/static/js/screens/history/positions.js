/** Reads the positions of a finished round. `ply` is how many of its moves have been played. */

/** @import { Replay } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */
/** @import { BoardView } from "../../ui/board/board.js" */

/**
 * The side to move.
 * @param {number} ply
 * @returns {Mark}
 */
export function turnAt(ply) {
  return ply % 2 === 0 ? "X" : "O";
}

/**
 * Whether the rules allow no more moves. A round that was given up or agreed could go on.
 * @param {Replay} replay
 * @param {number} ply
 */
export function isOver({ legal }, ply) {
  return legal[ply]?.length === 0;
}

/**
 * A position as the board draws it, with nothing playable.
 * @param {Replay} replay
 * @param {number} ply
 * @returns {BoardView & {legal: number[]}}
 */
export function positionAt({ boards, extras, legal, line, moves, winner }, ply) {
  const board = [...boards[ply]].map((cell) => (cell === "X" || cell === "O" ? cell : null));
  const isLast = ply === moves.length;
  return {
    board,
    turn: turnAt(ply),
    pending: null,
    playable: [],
    legal: legal[ply] ?? [...board.keys()].filter((cell) => board[cell] === null),
    lastMove: moves[ply - 1] ?? null,
    line: isLast ? line : null,
    result: isLast ? winner : null,
    extras: extras[ply],
  };
}
