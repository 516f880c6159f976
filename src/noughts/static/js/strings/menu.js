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
  spectators: {
    label: "Spectators",
    choices: new Map([
      ["links", "Except in rooms"],
      ["yes", "Open to watch"],
      ["no", "No spectators"],
    ]),
  },
};

export const pacePicker = {
  label: "Pace",
  kinds: { live: "Live", timed: "With a clock", slow: "Take your time" },
  live: "You both play now, with no clock.",
  time: "Time limit",
  clock: "Clock",
};
