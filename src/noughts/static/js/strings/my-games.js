/** The wording of the menu's lists of games, which a first-time visitor does not load. */

/** @import { Mark } from "../play/game.js" */

const RELATIVE = new Intl.RelativeTimeFormat("en", { style: "narrow" });
const UNITS = /** @type {const} */ ([
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
]);

export const states = {
  invited: "Invite not accepted yet",
  challengeSent: "Challenge sent",
  challengeDeclined: "Challenge declined",
  roomOpen: "Waiting for an opponent",
  notStarted: "Ready to start",
  yourTurn: "Your turn",
  theirTurn: "Opponent’s turn",
  drawOffered: "You’re offered a draw",
  yourTurnOrDraw: "Your turn, or take a draw",
  rematchOffered: "Wants to play again",
  rematchSent: "You asked to play again",
  awayTooLong: "You were away too long",
  noResult: "No result",
  won: "You won",
  lost: "You lost",
  drawn: "It was a draw",
};

export const gameRow = {
  anonymous: "Anonymous",
  cpu: (/** @type {string} */ level) => `CPU (${level})`,
  playingAs: (/** @type {Mark} */ mark) => `You play ${mark}`,
  score: (/** @type {number} */ yours, /** @type {number} */ theirs) => `${yours}–${theirs}`,
  closeRoom: "Close room",
};

export const folds = { rooms: "Your rooms", finished: "Finished games" };

export const closingRoom = {
  title: "Close this room?",
  lead: "It closes for both players, and anybody may take its name. Results stay in History.",
  confirm: "Close Room",
  stay: "Keep It",
};

/**
 * How long ago something happened, such as "5m ago".
 * @param {number} seconds
 */
export function ago(seconds) {
  const [unit, length] = UNITS.find(([, size]) => seconds >= size) ?? [];
  return unit && length ? RELATIVE.format(-Math.floor(seconds / length), unit) : "just now";
}

/**
 * The time on a clock, such as "2d 23h left". It is rounded down, so it never promises too much.
 * @param {number} seconds
 */
export function timeLeft(seconds) {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  if (largest < 0) return "under 1m left";
  const parts = UNITS.slice(largest, largest + 2).flatMap(([unit, size], index) => {
    const count = Math.floor((index ? seconds % UNITS[largest][1] : seconds) / size);
    return count ? count.toLocaleString("en", { style: "unit", unit, unitDisplay: "narrow" }) : [];
  });
  return `${parts.join(" ")} left`;
}
