/** The wording of what is past: rounds, replays, profiles and the leaderboard. */

/** @import { Mark } from "../play/game.js" */

/** @type {Record<string, string>} The reasons that the board does not show. */
const ENDINGS = { resigned: "by resignation", timeout: "on time", left: "by forfeit" };

/** @param {number} count */
const ratedRounds = (count) => `${count} rated ${count === 1 ? "round" : "rounds"}`;

/**
 * @param {number} seconds Unix time.
 * @param {Intl.DateTimeFormatOptions} style
 */
const dated = (seconds, style) => new Date(seconds * 1000).toLocaleString(undefined, style);

export const recordWords = {
  anonymous: "Anonymous",
  failed: "Couldn’t load this page",
  provisional: "provisional",
  provisionalNote: "A rating with a ? is provisional: it needs more rounds to settle.",
  change: (/** @type {number} */ by) => `${by > 0 ? "+" : by < 0 ? "−" : "±"}${Math.abs(by)}`,
  when: (/** @type {number} */ at) => dated(at, { dateStyle: "medium", timeStyle: "short" }),
  ending: (/** @type {string} */ result, /** @type {string} */ reason) =>
    reason in ENDINGS ? `${result} ${ENDINGS[reason]}` : result,
};

export const historyWords = {
  title: "History",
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
  title: "Replay",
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
};

export const profileWords = {
  title: "Profile",
  missing: { title: "Player not found", lead: "No account has that name." },
  joined: (/** @type {number} */ at) => `Joined ${dated(at, { month: "long", year: "numeric" })}`,
  wins: "Wins",
  draws: "Draws",
  losses: "Losses",
  rating: "Rating",
  ratedRounds,
  unrated: { title: "No rating yet", lead: "Quick matches between two accounts are rated." },
  chart: (/** @type {number[]} */ ratings) =>
    `Rating over ${ratedRounds(ratings.length - 1)}: from ${ratings[0]} to ${ratings.at(-1)}, ` +
    `lowest ${Math.min(...ratings)}, highest ${Math.max(...ratings)}`,
};

export const leaderboardWords = {
  title: "Leaderboard",
  empty: { title: "Nobody is rated yet", lead: "Sign in and play a quick match to be the first." },
  rank: "Rank",
  player: "Player",
  rounds: "Rounds",
  rating: "Rating",
  you: "you",
  play: "Quick Match",
  order: "Settled ratings rank first.",
};
