/** The wording of past rounds, replays, the coach, profiles and the leaderboard. */

/** @import { BoardChoice, Variant, MistakeKind } from "../net/protocol.js" */
/** @import { Mark } from "../play/game.js" */

import { variants } from "./variants.js";

/** @type {Record<string, string>} The reasons that the board does not show. */
const ENDINGS = {
  resigned: "by resignation",
  timeout: "on time",
  left: "by forfeit",
  limit: "at the move limit",
  agreed: "by agreement",
};

/**
 * A number of rated rounds, in words.
 * @param {number} count
 */
const ratedRounds = (count) => `${count} rated ${count === 1 ? "round" : "rounds"}`;

/**
 * A number of mistakes, in words.
 * @param {number} count
 * @param {boolean} exact False if the coach only estimates.
 */
function mistakes(count, exact) {
  if (exact) return count === 1 ? "1 mistake" : `${count} mistakes`;
  return count === 1 ? "1 clear mistake" : `${count} clear mistakes`;
}

/**
 * A time in the browser's own format.
 * @param {number} seconds Unix time.
 * @param {Intl.DateTimeFormatOptions} style
 */
const dated = (seconds, style) => new Date(seconds * 1000).toLocaleString(undefined, style);

export const pastRoundWords = {
  anonymous: "Anonymous",
  cpu: "CPU",
  failed: "Couldn’t load this page",
  provisional: "provisional",
  provisionalNote: "A rating with a ? is provisional: it needs more rounds to settle.",
  when(/** @type {number} */ at) {
    const thisYear = new Date(at * 1000).getFullYear() === new Date().getFullYear();
    if (!thisYear) return dated(at, { dateStyle: "medium" });
    return dated(at, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  },
  ending: (/** @type {string} */ result, /** @type {string} */ reason) =>
    reason in ENDINGS ? `${result} ${ENDINGS[reason]}` : result,
};

export const historyWords = {
  title: "History",
  rounds: "Rounds",
  empty: {
    title: "No rounds yet",
    lead: "Rounds that you finish online or against the CPU are kept here.",
  },
  won: "Won",
  lost: "Lost",
  drew: "Draw",
  versus: "vs",
  retried: (/** @type {number} */ move) => `Retried from move ${move}`,
  rating: "rating",
  older: "Older",
  newest: "Newest",
};

export const replayWords = {
  title: (/** @type {Variant} */ variant) =>
    variant === "classic" ? "Replay" : `${variants[variant].name} Replay`,
  missing: { title: "Round not found", lead: "The link may be cut short. Ask for it again." },
  steps: "Moves",
  first: "First position",
  previous: "Previous move",
  next: "Next move",
  last: "Last position",
  start: "Empty board",
  move: (/** @type {number} */ ply, /** @type {number} */ of) => `Move ${ply} of ${of}`,
  before: (/** @type {number} */ move) => `Before move ${move}`,
  wins: (/** @type {Mark} */ mark) => `${mark} wins`,
  draw: "Draw",
  tryAgain: "Try Again from Here",
  link: "Link to this replay",
  begunAfter: (/** @type {number} */ moves) =>
    moves === 1
      ? "The first move comes from an earlier round."
      : `The first ${moves} moves come from an earlier round.`,
  device: (/** @type {boolean} */ againstCpu) =>
    againstCpu ? "The CPU ran on the player’s own device." : "Two players shared one device.",
  pace: (/** @type {string} */ pace) => `Pace: ${pace}`,
};

/** The coach's sentences name a side as this, as "the CPU" or by its mark. */
const YOU = "you";

/**
 * A sentence with its first letter in upper case, since it may begin with a side or a cell.
 * @param {string} text
 */
const sentence = (text) => text[0].toUpperCase() + text.slice(1);

/** @type {Record<MistakeKind, (mover: string, opponent: string, board: BoardChoice) => string>} */
const WHY = {
  "missed-block": (mover, opponent, { variant, line }) =>
    variant === "gomoku" || line === 5
      ? sentence(`${mover} left a four unblocked, so ${opponent} could win at once.`)
      : sentence(`${mover} missed a block, so ${opponent} could win at once.`),
  "open-three": (mover, opponent) =>
    sentence(`${mover} left an open three unanswered, so ${opponent} could force a win.`),
  "allowed-fork": (mover, opponent) =>
    sentence(`${mover} allowed a fork: ${opponent} could force two threats at once.`),
  "allowed-win": (mover, opponent) => sentence(`${mover} let ${opponent} force a win.`),
  "own-line": (mover) => sentence(`${mover} made three in a row with a safe square left.`),
  "no-safe-cell": (mover, opponent) =>
    `After this, ${opponent} could leave ${mover} with no safe square.`,
  "missed-win": (mover) => sentence(`${mover} could have won on the spot.`),
  "missed-fork": (mover) => sentence(`${mover} missed a fork, which makes two threats at once.`),
  "missed-forced-win": (mover) => sentence(`${mover} let a forced win slip.`),
  "gave-game": (mover, opponent) =>
    sentence(`${mover} sent ${opponent} where one move wins the game.`),
  "gave-board": (mover, opponent) =>
    sentence(`${mover} sent ${opponent} where one move wins a small board.`),
  "missed-board": (mover) => sentence(`${mover} could have won a small board.`),
};

export const coachWords = {
  title: "Coach",
  you: YOU,
  cpu: "the CPU",
  thinking: "Going over the moves…",
  stillThinking: "Still thinking. This one is taking a while.",
  askAgain: "Ask Again",
  keyMoves: "Key moves",
  findBetter: "Find the Better Move",
  showAnswer: "Show the Answer",
  move: (/** @type {number} */ move) => `Move ${move}`,
  see: (/** @type {number} */ move) => `See Move ${move}`,
  losing: (/** @type {number} */ move, /** @type {boolean} */ exact) =>
    exact ? `Move ${move} lost the game` : `Move ${move} likely lost it`,
  /** @type {(loser: string, moves: number[], exact: boolean) => string} */
  costliest(loser, moves, exact) {
    const whose = loser === YOU ? "your" : `${loser}’s`;
    const list = new Intl.ListFormat("en-GB").format(moves.map(String));
    const text =
      moves.length === 1
        ? `${whose} costliest move was move ${list}.`
        : `${whose} costliest moves were ${list}.`;
    return exact ? sentence(text) : `By the coach’s estimate, ${text}`;
  },
  /** @type {(side: string, count: number, exact: boolean) => string} */
  mistakes: (side, count, exact) => sentence(`${side} made ${mistakes(count, exact)}.`),
  noMistakes: (/** @type {boolean} */ exact) =>
    exact ? "No move was a mistake." : "By the coach’s estimate, no move was a clear mistake.",
  agreed: "The players agreed to a draw here.",
  drawn: "With best play, it’s a draw.",
  forced: (/** @type {string} */ winner, /** @type {number} */ move) =>
    `With best play, ${winner} ${winner === YOU ? "win" : "wins"} on move ${move}.`,
  drew: "It’s a draw.",
  won: (/** @type {string} */ winner) => sentence(`${winner} won.`),
  /** @type {(leader: string, lead: number) => string} The lead is from 0, even, to 1, won. */
  estimate(leader, lead) {
    const is = leader === YOU ? "are" : "is";
    if (lead < 0.15) return "Estimate: about even.";
    if (lead < 0.5) return `Estimate: ${leader} ${is} a little ahead.`;
    return `Estimate: ${leader} ${is} ${lead < 0.9 ? "well ahead" : "winning"}.`;
  },
  estimateNote: "This board isn’t solved, so the coach can be wrong.",
  heldDraw: (/** @type {string} */ mover) => sentence(`${mover} held the draw.`),
  sound: (/** @type {string} */ mover) => sentence(`${mover} made no mistake.`),
  hopeless: (/** @type {string} */ mover) => `No move could have saved ${mover}.`,
  why: WHY,
  slip: (/** @type {string} */ mover) => `The coach thinks ${mover} had a better move.`,
};

export const exerciseWords = {
  question: (/** @type {Mark} */ mark) => `Play a better move for ${mark}.`,
  played: (/** @type {string} */ place) => `The move in the round was ${place}.`,
  same: "That is the move that was played.",
  notIt: (/** @type {boolean} */ exact) =>
    exact ? "That isn’t the best move here." : "That may be good, but the coach prefers another.",
  another: "Try another square.",
  playOn: "Now try it against the CPU.",
  found: (/** @type {string} */ place, /** @type {boolean} */ exact) =>
    exact
      ? `Well done! ${sentence(place)} is better.`
      : `Well done! The coach prefers ${place} too.`,
  answer: (/** @type {string} */ place, /** @type {boolean} */ exact) =>
    exact ? `Better was ${place}.` : `By its estimate, the coach prefers ${place}.`,
};

export const profileWords = {
  title: "Profile",
  missing: { title: "Player not found", lead: "No account has that name." },
  joined: (/** @type {number} */ at) => `Joined ${dated(at, { month: "long", year: "numeric" })}`,
  wins: "Wins",
  draws: "Draws",
  losses: "Losses",
  rating: (/** @type {string} */ variant) => `${variant} rating`,
  ratedRounds,
  unrated: { title: "No rating yet", lead: "Quick matches between two accounts are rated." },
  chart: (/** @type {number[]} */ ratings) =>
    `Rating over ${ratedRounds(ratings.length - 1)}: from ${ratings[0]} to ${ratings.at(-1)}, ` +
    `lowest ${Math.min(...ratings)}, highest ${Math.max(...ratings)}`,
};

export const leaderboardWords = {
  title: "Leaderboard",
  empty: { title: "Nobody is rated yet", lead: "Sign in and play a quick match to be the first." },
  variant: "Game",
  rank: "Rank",
  player: "Player",
  rounds: "Rounds",
  rating: "Rating",
  you: "you",
  play: "Quick Match",
  order: "Settled ratings rank first.",
};
