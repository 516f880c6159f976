/** The wording of the game screen. */

/** @import { Mark, Result } from "../play/game.js" */

const REGIONS = ["top", "middle", "bottom"].flatMap((row) =>
  ["left", "centre", "right"].map((column) => `${row} ${column} board`),
);

export const game = {
  titles: { online: "Online game", cpu: "vs CPU", "two-players": "Two players" },
  you: "You",
  opponents: { online: "Opponent", cpu: "CPU" },
  player: (/** @type {Mark} */ mark) => `Player ${mark}`,
  /** In quotes, so that it cannot pass for a message, and isolated, so that it reorders nothing. */
  named: (/** @type {string} */ name) => `“\u2068${name}\u2069”`,
  markSuffix: (/** @type {Mark} */ mark) => ` (${mark})`,
  draws: "Draws",

  yourTurn: "Your turn",
  turnOf: (/** @type {string} */ name) => `${name}’s turn`,
  toMove: (/** @type {string} */ name) => `${name} to move`,
  thinking: "CPU is thinking…",
  notStarted: "Waiting for opponent…",
  round: (/** @type {number} */ round) => `Round ${round}`,
  beganFrom: (/** @type {number} */ moves) =>
    moves === 0
      ? "From the start of an earlier round"
      : `From move ${moves + 1} of an earlier round`,
  yourOpponent: "Your opponent",
  startsOnReturn: (/** @type {string} */ who) =>
    `${who} is away. The game starts when they return.`,
  away: (/** @type {string} */ who) => `${who} is away.`,
  awayFor: (/** @type {string} */ who, /** @type {number} */ seconds) =>
    seconds < 100
      ? `${who} is away: ${seconds} s to return.`
      : `${who} is away: ${Math.ceil(seconds / 60)} min to return.`,

  serverBusy: "The server is busy. Trying again…",
  serverSilent: "The server isn’t answering.",
  moveKept: "Your move waits until it’s back.",
  clocksHeld: "Clocks are held if the server is down.",
  resignationWaits: "You’ll resign as soon as you’re back.",
  resignationSent: "Resigning…",
  notLeft: "The server didn’t answer, so you may still be in that game.",

  timeLeft: (/** @type {Mark} */ mark) => `Time left for ${mark}`,
  hurry: (/** @type {number} */ seconds) => `${seconds} s left`,

  youWin: "You win!",
  wins: (/** @type {string} */ name) => `${name} wins`,
  draw: "It’s a draw",
  noResult: "No result",
  left: (/** @type {string} */ name) => `${name} left`,
  youLeft: "You left this round",
  awayTooLong: (/** @type {string} */ name) => `${name} was away too long`,
  youWereAway: "You were away too long",
  opponentDeleted: "Your opponent’s data was deleted.",
  playerDeleted: "A player’s data was deleted.",
  notRated: "Not rated",
  endedEarly: "It ended before both had moved.",
  resigned: (/** @type {string} */ name) => `${name} resigned`,
  outOfTime: (/** @type {string} */ name) => `${name} ran out of time`,
  change: (/** @type {number} */ points) =>
    `${points > 0 ? "+" : points < 0 ? "−" : "±"}${Math.abs(points)}`,
  newRating: (/** @type {number} */ rating, /** @type {number} */ points) =>
    points === 0
      ? `Your rating stays at ${rating}.`
      : `Your rating is now ${rating}, ${points < 0 ? "down" : "up"} ${Math.abs(points)}.`,

  offers: (/** @type {string} */ name) => `${name} wants a rematch`,
  awaitingAnswer: "Waiting for your opponent to accept…",
  offered: "Offered",
  accept: "Accept",

  started: "Game on!",
  newRound: "New round",
  newSides: (/** @type {Mark} */ mark) => `New round: you play ${mark}`,
  opponentBack: "Your opponent is back",
  reconnected: "Back online",
  played: (/** @type {string} */ name, /** @type {string} */ place) => `${name} played ${place}.`,

  vanished: (/** @type {string} */ place) => `The mark at ${place} vanished.`,
  nextIn: (/** @type {number[]} */ regions) =>
    `Next move: ${regions.length === 1 ? `the ${REGIONS[regions[0]]}` : "any open board"}.`,
  madeLine: (/** @type {string} */ name) => `${name} made three in a row`,
  moveLimit: "Nobody won in 100 moves",
  suggestion: (/** @type {string} */ place) => `Hint: ${place}.`,
  hinting: "Looking for a good move…",
  undone: "Taken back.",

  hint: "Hint",
  undo: "Undo",
  playAs: (/** @type {Mark} */ mark) => `Play as ${mark}`,
  playAgain: "Play Again",
  review: "Review",
  reviewNeedsServer: "Review needs the server, which can’t be reached just now.",
  newGame: "New Game",
  resetScores: "Reset Scores",
  scoresReset: "Scores reset",
  level: "CPU level",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", master: "Master" },
};

export const match = {
  watching: "Watching",
  rated: "Rated game",
  quick: "Quick match",
  spectators: " watching",
  resign: "Resign",
  newGame: "New Game",
  more: "More",
};

export const more = {
  title: "More",
  lead: "The game goes on while you’re here.",
  signIn: "Sign in",
};

export const reactions = {
  react: "React",
  label: "Reactions",
  heard: (/** @type {string} */ name, /** @type {string} */ emoji) => `${name}: ${emoji}`,
  /** The only ones that the server passes on. */
  names: {
    "👍": "Thumbs up",
    "👏": "Well played",
    "😂": "Laughing",
    "😮": "Surprised",
    "😅": "Close one",
    "🤔": "Thinking",
  },
};

export const resigning = {
  title: "Resign this round?",
  lead: "Your opponent wins it, and you can both play another.",
  stay: "Keep Playing",
  confirm: "Resign",
};

export const resigningToCpu = {
  ...resigning,
  lead: "The CPU wins it, and you can play another.",
};

export const leaving = {
  title: "Leave this round?",
  lead: "Once you have both moved, leaving gives the round to your opponent.",
  stay: "Keep Playing",
  confirm: "Leave",
};

export const leavingOneDevice = {
  ...leaving,
  lead: "It won’t be kept, and the scores stay as they are.",
};

export const restarting = {
  title: "Start a new round?",
  lead: "This one won’t be kept, and the scores stay as they are.",
  stay: "Keep Playing",
  confirm: "New Round",
};

export const restartingOnServer = {
  ...restarting,
  lead: "This one will wait for you on the menu.",
};

export const resettingScores = {
  title: "Reset the scores?",
  lead: "The wins and draws on this scoreboard go back to zero.",
  stay: "Keep Scores",
  confirm: "Reset",
};

export const aiming = {
  confirm: "Place",
  steps: { left: "Left", up: "Up", down: "Down", right: "Right" },
  aimed: (/** @type {string} */ place) => `Selected ${place}.`,
};

export const board = {
  label: "Board",
  place: (/** @type {number} */ row, /** @type {number} */ column) =>
    `row ${row}, column ${column}`,
  cell: (/** @type {string} */ place, /** @type {string} */ content) => `${place}: ${content}`,
  empty: "empty",
  pending: "sending",
  winning: "in the winning line",
  losing: "in the losing line",
  fading: "fading",
  suggested: "suggested",
  inPlay: (/** @type {number} */ region) => `${REGIONS[region]} in play`,
  ended: (/** @type {number} */ region, /** @type {Result} */ result) =>
    `${REGIONS[region]} ${result === "draw" ? "drawn" : `won by ${result}`}`,
};
