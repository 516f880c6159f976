/** The scripts of the introductions. Each is one legal round, which the learner wins as X. */

import { lessonWords } from "../../strings/practice.js";

/**
 * One sentence and one tap.
 * @typedef {object} Step
 * @property {number} ply How many of the lesson's moves are on the board. The next is the one to tap.
 * @property {string} title
 * @property {string} lead
 * @property {boolean} [anywhere] Whether any legal move will do instead.
 */

/** @typedef {{variant: "ultimate" | "vanishing", moves: number[], steps: Step[]}} Lesson */

const { ultimate, vanishing } = lessonWords;

/** @type {Lesson[]} */
export const LESSONS = [
  {
    variant: "ultimate",
    moves: [32, 16, 30, 10, 31, 13, 27, 9, 28, 12, 29, 17, 33, 11, 53, 71, 43],
    steps: [
      { ply: 0, ...ultimate.send },
      { ply: 2, ...ultimate.sent },
      { ply: 4, ...ultimate.smallBoard },
      { ply: 6, ...ultimate.closed, anywhere: true },
      { ply: 16, ...ultimate.win },
    ],
  },
  {
    variant: "vanishing",
    moves: [0, 6, 7, 1, 8, 5, 2, 0, 6, 7, 4],
    steps: [
      { ply: 4, ...vanishing.three },
      { ply: 6, ...vanishing.faded },
      { ply: 8, ...vanishing.fails },
      { ply: 10, ...vanishing.win },
    ],
  },
];
