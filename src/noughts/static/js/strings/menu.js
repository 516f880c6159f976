/** The wording of the menu. */

/** @import { Mark } from "../play/game.js" */

export const menu = {
  tagline: "Tic-tac-toe with anyone. Just send a link.",
  playCpu: "Play vs CPU",
  quick: "Quick Match",
  twoPlayers: "Two Players",
  room: "Named Room",
  live: "Watch Live",
  tournament: "Tournament",
  tournaments: "Your tournaments",
  roles: { organiser: "You organise it", entrant: "You’re an entrant" },
  games: "Your games",
  noGames: "Unfinished games will wait for you here.",
  offline: "You’re offline.",
  offlineButPlayable: "You’re offline. You can still play on this device.",
  gamesFailed: "Couldn’t load your games.",
  invited: "Invite not accepted yet",
  roomOpen: "Waiting for an opponent",
  notStarted: "Ready to start",
  yourTurn: "Your turn",
  theirTurn: "Opponent’s turn",
  awayTooLong: "You were away too long",
  cpu: (/** @type {string} */ level) => `CPU (${level})`,
  versus: "vs ",
  inRoom: " in ",
  playingAs: (/** @type {Mark} */ mark) => `You play ${mark}`,
  score: (/** @type {number} */ yours, /** @type {number} */ theirs) => `${yours}–${theirs}`,
  ago(/** @type {number} */ seconds) {
    if (seconds < 60) return "just now";
    if (seconds < 3600) return `${Math.floor(seconds / 60)} min ago`;
    if (seconds < 86400) return `${Math.floor(seconds / 3600)} h ago`;
    return `${Math.floor(seconds / 86400)} d ago`;
  },
};

const perMove = (/** @type {number} */ seconds) => `${seconds} s a move`;

export const options = {
  title: "Game options",
  sides: {
    label: "Sides",
    choices: new Map([
      ["host", "I always play X"],
      ["guest", "I always play O"],
      ["alternate", "Swap each round"],
      ["random", "Random sides"],
    ]),
  },
  clock: {
    label: "Clock",
    choices: new Map([
      ["none", "No clock"],
      ["10s", perMove(10)],
      ["30s", perMove(30)],
      ["15+1", "15 s, +1 a move"],
      ["60+2", "1 min, +2 a move"],
      ["custom", "Custom…"],
    ]),
  },
  spectators: {
    label: "Spectators",
    choices: new Map([
      ["links", "Except in rooms"],
      ["yes", "Open to watch"],
      ["no", "No spectators"],
    ]),
  },
  perMove,
  seconds: "Seconds a move",
  badSeconds: (/** @type {number} */ most) =>
    `Seconds a move must be a whole number from 1 to ${most}.`,
};
