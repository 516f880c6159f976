/** The wording of the practice page, the puzzles and the introductions. */

/** @import { Variant } from "../net/protocol.js" */
/** @import { DailyPuzzle, LevelProgress, ListedPuzzle } from "../net/wire.d.ts" */
/** @import { Mark } from "../play/game.js" */

import { common } from "./common.js";
import { game } from "./game.js";
import { variants } from "./variants.js";

/** @typedef {Pick<ListedPuzzle, "variant" | "grade">} PuzzleKind */

export const grades = { easy: "Easy", medium: "Medium", hard: "Hard" };

/**
 * A calendar date in the browser's own format.
 * @param {string} date As YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} style
 */
const dated = (date, style) =>
  new Date(date).toLocaleDateString(undefined, { ...style, timeZone: "UTC" });

const tally = (/** @type {DailyPuzzle} */ { mistakes, hints }) =>
  `Mistakes: ${mistakes} · Hints: ${hints}`;

const streak = (/** @type {number} */ days) => `${days}-day streak`;

export const practiceWords = {
  title: "Practice",
  back: "Back to Practice",
  offline: "Can’t reach the server. Trying again…",
  busy: game.serverBusy,
  puzzles: "Puzzles",
  solvedCount: (/** @type {number} */ solved, /** @type {number} */ all) => `${solved}/${all}`,
  puzzleGroup: (
    /** @type {PuzzleKind} */ { variant, grade },
    /** @type {number} */ solved,
    /** @type {number} */ all,
  ) => `${variants[variant].name}, ${grades[grade]}: ${solved} of ${all} solved`,
  lessons: "Learn in a minute",
  levels: "Beat the CPU",
  level(/** @type {LevelProgress} */ { variant, level, goal, reached }) {
    const states = { win: ["not beaten yet", "beaten"], draw: ["no draw yet", "held to a draw"] };
    return `${variants[variant].name}, ${game.levels[level]}: ${states[goal][Number(reached)]}`;
  },
  drawCounts: "Can’t be beaten, so a draw counts.",
  tryNext: (/** @type {LevelProgress} */ { variant, level, goal }) =>
    goal === "win"
      ? `Next: beat ${game.levels[level]} at ${variants[variant].name}`
      : `Next: draw with ${game.levels[level]} at ${variants[variant].name}`,
  allReached: "You’ve done every level of every game.",
  framed: "Inside another site’s page, Noughts can’t keep your progress or your streak.",
  signIn: "Sign in to keep your progress across devices",
};

export const puzzleWords = {
  title: "Puzzle",
  solvedBefore: "Solved before",
  missing: {
    title: "Puzzle not found",
    lead: "The link may be cut short. There are plenty more under Practice, on the menu.",
  },
  kind: (/** @type {PuzzleKind} */ { variant, grade }) =>
    `${variants[variant].name} · ${grades[grade]}`,
  /** In misère the last move is the loser's, so nobody "wins in" a number of moves. */
  task: (/** @type {ListedPuzzle} */ { variant, winIn }, /** @type {Mark} */ mark) =>
    variant === "misere"
      ? `${mark} to play, ${mark === "X" ? "O" : "X"} loses in ${winIn}`
      : `${mark} to play and win in ${winIn}`,
  headlines: {
    start: "Find the best move",
    correct: "Correct!",
    wrong: "Not that one",
    solved: "Solved!",
  },
  movesLeft: (/** @type {number} */ count) =>
    count === 1 ? "You have 1 move left." : `You have ${count} moves left.`,
  tooSlow: "That move doesn’t win in time. Try another.",
  wonIn: (/** @type {number} */ count) =>
    count === 1 ? "You won in 1 move." : `You won in ${count} moves.`,
  hinted: "Play the highlighted square.",
  next: "Next Puzzle",
  allSolved: (/** @type {Variant} */ variant) =>
    `You’ve solved every ${variants[variant].name} puzzle.`,
};

export const dailyWords = {
  title: "Daily puzzle",
  date: (/** @type {string} */ date) =>
    dated(date, { weekday: "short", month: "short", day: "numeric" }),
  solve: "Solve It",
  review: "Solved: See Result",
  tally,
  streak,
  noStreak: "Start a streak",
  share: "Share",
  result: "Your result",
  copied: "Result copied",
  selected: "Result selected. Copy it from the box.",
  today: "Today’s Puzzle",
  closed: "That day’s puzzle has closed.",
  /** It names no move, and so spoils nothing. */
  shared: (/** @type {DailyPuzzle} */ daily) =>
    [
      `I solved the ${common.app} puzzle of ${dated(daily.date, { dateStyle: "medium" })}`,
      variants[daily.puzzle.variant].name,
      tally(daily),
      `🔥 ${streak(daily.streak)}`,
      daily.link,
    ].join(" · "),
};

export const lessonWords = {
  title: (/** @type {Variant} */ variant) => `Learn ${variants[variant].name}`,
  step: (/** @type {number} */ step, /** @type {number} */ steps) => `Step ${step} of ${steps}`,
  finished: "Finished",
  pointAt: "Not there. Try the highlighted square.",
  pointAtOpen: "Not there. Try an empty square in a lit board.",
  won: { title: "You win!", lead: "That’s all there is to it." },
  play: "Play vs CPU",
  ultimate: {
    send: {
      title: "You pick their board",
      lead: "Take the middle board’s top right square, to send O to the top right board.",
    },
    sent: {
      title: "They pick yours",
      lead: "O took a middle square, so you must play in the middle board.",
    },
    smallBoard: {
      title: "Win a small board",
      lead: "Complete three in a row, and this board is yours.",
    },
    closed: {
      title: "Sent to a closed board",
      lead: "O sent you to a board that is won, so play in any open one.",
    },
    win: {
      title: "Three boards in a row",
      lead: "Some moves later, one more board wins you the game.",
    },
  },
  vanishing: {
    three: {
      title: "Three marks each",
      lead: "You have two on the board, so place your third.",
    },
    faded: {
      title: "The faded one goes next",
      lead: "Place a fourth mark, and watch your oldest vanish.",
    },
    fails: {
      title: "A line that can’t be made",
      lead: "Try the bottom row, which needs your faded mark.",
    },
    win: {
      title: "Win with solid marks",
      lead: "That row fell apart, but your two solid marks can make a diagonal.",
    },
  },
};
