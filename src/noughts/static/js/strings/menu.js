/** The wording of the menu. */

/** @import { Mark } from "../play/game.js" */

export const menu = {
  tagline: "Tic-tac-toe with anyone. Just send a link.",
  playCpu: "Play vs CPU",
  twoPlayers: "Two Players, One Device",
  games: "Your games",
  noGames: "Unfinished games will wait for you here.",
  gamesFailed: "Couldn’t load your games.",
  invited: "Invite not accepted yet",
  notStarted: "Ready to start",
  yourTurn: "Your turn",
  theirTurn: "Opponent’s turn",
  betweenRounds: "Between rounds",
  playingAs: (/** @type {Mark} */ mark) => `You play ${mark}`,
  score: (/** @type {number} */ yours, /** @type {number} */ theirs) => `${yours}–${theirs}`,
  ago(/** @type {number} */ seconds) {
    if (seconds < 60) return "just now";
    if (seconds < 3600) return `${Math.floor(seconds / 60)} min ago`;
    if (seconds < 86400) return `${Math.floor(seconds / 3600)} h ago`;
    return `${Math.floor(seconds / 86400)} d ago`;
  },
};
