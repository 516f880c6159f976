/** The scripts of the introductions. Each is one legal round, which the learner wins as X. */

import { tGroup } from "../../wording/messages.js";

/**
 * One sentence and one tap.
 * @typedef {object} Step
 * @property {number} ply How many of the lesson's moves are on the board. The next is the one to tap.
 * @property {string} title
 * @property {string} lead
 * @property {boolean} [anywhere] Whether any legal move will do instead.
 */

/** @typedef {{variant: "ultimate" | "vanishing", moves: number[], steps: Step[]}} Lesson */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    variant: "ultimate",
    moves: [32, 16, 30, 10, 31, 13, 27, 9, 28, 12, 29, 17, 33, 11, 53, 71, 43],
    steps: [
      { ply: 0, ...tGroup("lessons.ultimate.send") },
      { ply: 2, ...tGroup("lessons.ultimate.sent") },
      { ply: 4, ...tGroup("lessons.ultimate.smallBoard") },
      { ply: 6, ...tGroup("lessons.ultimate.closed"), anywhere: true },
      { ply: 16, ...tGroup("lessons.ultimate.win") },
    ],
  },
  {
    variant: "vanishing",
    moves: [0, 6, 7, 1, 8, 5, 2, 0, 6, 7, 4],
    steps: [
      { ply: 4, ...tGroup("lessons.vanishing.three") },
      { ply: 6, ...tGroup("lessons.vanishing.faded") },
      { ply: 8, ...tGroup("lessons.vanishing.fails") },
      { ply: 10, ...tGroup("lessons.vanishing.win") },
    ],
  },
];
