/** Every word that the player reads or hears. */

/** @import { Mark } from "./play/game.js" */

const APP = "Noughts";

export const common = {
  app: APP,
  tabTitle: (/** @type {string} */ subject) => (subject === APP ? APP : `${subject} · ${APP}`),
  loading: "Loading…",
  connecting: "Connecting…",
  reconnecting: "Connection lost. Reconnecting…",
  menu: "Menu",
  backToMenu: "Back to Menu",
  newOnlineGame: "New Online Game",
  tryAgain: "Try Again",
  close: "Close",
};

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

export const invite = {
  title: "Invite a friend",
  lead: "Send the link, or show the code.",
  link: "Invite link",
  hint: "The link keeps working if you close this page.",
  waiting: "Waiting for opponent…",
  accepted: "Your opponent has joined",
  cancel: "Cancel invite",
  cancelled: "Invite cancelled",
};

export const ownInvite = {
  title: "This is your own invite",
  lead: "Nobody has joined yet. You can wait for a friend, or play both sides in two tabs.",
  keepSeat: "Back to My Seat",
  takeSecondSeat: "Play O in This Tab",
};

export const handover = {
  title: "Continue on another device",
  lead: "Open this link or scan the code to take your seat with you.",
  link: "Private link",
  hint: "Keep it to yourself: it plays as you.",
};

export const share = {
  copy: "Copy Link",
  share: "Share",
  copied: "Link copied",
  selected: "Link selected. Copy it from the box.",
  lanLink: "For other devices on this network",
  copyLanLink: "Copy network link",
  qr: "QR code of the link",
  noQr: "The QR code needs a connection.",
};

export const game = {
  titles: { online: "Online game", cpu: "vs CPU", "two-players": "Two players" },
  you: "You",
  opponents: { online: "Opponent", cpu: "CPU" },
  player: (/** @type {Mark} */ mark) => `Player ${mark}`,
  withMark: (/** @type {string} */ name, /** @type {Mark} */ mark) => `${name} (${mark})`,
  draws: "Draws",

  yourTurn: "Your turn",
  turnOf: (/** @type {string} */ name) => `${name}’s turn`,
  thinking: "CPU is thinking…",
  notStarted: "Waiting for opponent…",
  round: (/** @type {number} */ round) => `Round ${round}`,
  startsOnReturn: "Your opponent is away. The game starts when they return.",
  away: "Your opponent is away.",
  awayFor: (/** @type {number} */ seconds) => `Your opponent is away: ${seconds} s to return.`,

  youWin: "You win!",
  wins: (/** @type {string} */ name) => `${name} wins`,
  draw: "It’s a draw",
  noResult: "No result",
  opponentLeft: "Opponent left",
  youLeft: "You left this round",

  started: "Game on!",
  newRound: "New round",
  opponentBack: "Your opponent is back",
  reconnected: "Back online",
  played: (/** @type {string} */ name, /** @type {string} */ place) => `${name} played ${place}.`,

  playAgain: "Play Again",
  newGame: "New Game",
  resetScores: "Reset Scores",
  scoresReset: "Scores reset",
  level: "CPU level",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", master: "Master" },
};

export const leaving = {
  title: "Leave this round?",
  lead: "Once you have both moved, leaving gives the round to your opponent.",
  stay: "Keep Playing",
  leave: "Leave",
};

export const board = {
  label: "Board",
  place: (/** @type {number} */ row, /** @type {number} */ column) =>
    `row ${row}, column ${column}`,
  cell: (/** @type {string} */ place, /** @type {string} */ content) => `${place}: ${content}`,
  empty: "empty",
  pending: (/** @type {Mark} */ mark) => `${mark}, sending`,
  winning: (/** @type {Mark} */ mark) => `${mark}, in the winning line`,
};

export const notices = {
  "room-full": {
    title: "This game is full",
    lead: "Two players already have the seats. Start a game of your own and send the link.",
  },
  expired: {
    title: "This game has expired",
    lead: "It was cancelled, or nobody played for a long time. A new one is a tap away.",
  },
  "not-found": {
    title: "Game not found",
    lead: "The link may be old or cut short. Ask for it again, or start a game of your own.",
  },
  "no-page": {
    title: "Page not found",
    lead: "There is nothing at this address, but there is always room for a game.",
  },
};

export const unreachable = {
  title: "Can’t reach the server",
  lead: "Check your connection, then try again.",
};

/** @type {Record<string, string | undefined>} */
const REFUSALS = {
  "stale-revision": "The board had changed, so that move wasn’t played.",
  "not-your-turn": "It isn’t your turn.",
  "bad-cell": "That square can’t be played.",
  "game-over": "This round is already over.",
  "waiting-for-opponent": "Your opponent isn’t here right now.",
  capacity: "The server is full. Try again in a while.",
  "rate-limited": "That was a little fast. Try again in a moment.",
  unavailable: "The server is busy. Try again in a moment.",
  unreachable: "Can’t reach the server. Check your connection.",
};

/** @param {string} code */
export function refusal(code) {
  return REFUSALS[code] ?? "That didn’t work. Try again.";
}
