/** The wording of past rounds, replays, the coach, profiles and the leaderboard. */

/** @import { Variant, MistakeKind } from "../net/protocol.js" */
/** @import { Mark, Result } from "../play/game.js" */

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
  empty: { title: "No rounds yet", lead: "Each online round that you finish is kept here." },
  won: "Won",
  lost: "Lost",
  drew: "Draw",
  versus: "vs",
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
  wins: (/** @type {Mark} */ mark) => `${mark} wins`,
  draw: "Draw",
  link: "Link to this replay",
  pace: (/** @type {string} */ pace) => `Pace: ${pace}`,
};

/** @type {Record<MistakeKind, (mover: Mark, opponent: Mark) => string>} */
const WHY = {
  "missed-block": (mover, opponent) => `${mover} missed a block, so ${opponent} can win at once.`,
  "allowed-fork": (mover, opponent) =>
    `${mover} allowed a fork: ${opponent} can force two threats at once.`,
  "allowed-win": (mover, opponent) => `${mover} let ${opponent} force a win.`,
  "own-line": (mover) => `${mover} made three in a row with a safe square left.`,
  "no-safe-cell": (mover, opponent) => `${opponent} can now leave ${mover} with no safe square.`,
  "missed-win": (mover) => `${mover} could have won on the spot.`,
  "missed-fork": (mover) => `${mover} missed a fork, which makes two threats at once.`,
  "missed-forced-win": (mover) => `${mover} let a forced win slip.`,
};

/**
 * Who is ahead, in words.
 * @param {number} edge From -1, O wins, to 1, X wins.
 */
function standing(edge) {
  const [leader, lead] = [edge > 0 ? "X" : "O", Math.abs(edge)];
  if (lead < 0.15) return "about even";
  if (lead < 0.5) return `${leader} is a little ahead`;
  return lead < 0.9 ? `${leader} is well ahead` : `${leader} is winning`;
}

export const coachWords = {
  title: "Coach",
  thinking: "Going over the moves…",
  losingMove: (/** @type {number} */ ply, /** @type {boolean} */ exact) =>
    `Move ${ply} ${exact ? "lost the game" : "likely lost it"}`,
  mistakes(/** @type {Record<Mark, number>} */ { X, O }, /** @type {boolean} */ exact) {
    if (X && O) return `X made ${mistakes(X, exact)}, O made ${O}`;
    if (X || O) return `${X ? "X" : "O"} made ${mistakes(X || O, exact)}`;
    return exact ? "No mistakes" : "No clear mistakes";
  },
  agreed: "The players agreed to a draw here.",
  drawn: "With best play, it’s a draw.",
  forced: (/** @type {Mark} */ winner, /** @type {number} */ ply) =>
    `With best play, ${winner} wins on move ${ply}.`,
  over: (/** @type {Result} */ winner) =>
    winner === "draw" ? "It’s a draw." : `${winner} has won.`,
  estimate: (/** @type {number} */ edge) => `Estimate: ${standing(edge)}.`,
  estimateNote: "This board isn’t solved, so the values are the CPU’s estimate, not a proof.",
  sound(/** @type {Mark} */ mover, /** @type {Result} */ winner) {
    if (winner === "draw") return `${mover} held the draw.`;
    return winner === mover ? `${mover} made no mistake.` : `No move could have saved ${mover}.`;
  },
  why: WHY,
  better: (/** @type {string} */ place) => `Better was ${place}.`,
  slip: (/** @type {Mark} */ mover, /** @type {string} */ place) =>
    `${mover} seems to have slipped. The CPU prefers ${place}.`,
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
