/** The wording of the game screen. */

/** @import { Mark } from "../play/game.js" */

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
