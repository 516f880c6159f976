/** The wording of a tournament's match. `who` is "You", "Opponent", "Player X" or a nickname. */

import { inSeconds } from "./common.js";

export const match = {
  round: (/** @type {number} */ round, /** @type {number} */ rounds) =>
    rounds === 1 ? "One round" : `Round ${round} of ${rounds}`,
  leave: "Leave",
  back: "Back",

  awaitingPlayers: "Waiting for the players…",
  noShow: (/** @type {string} */ who, /** @type {number} */ seconds) =>
    `${who} has ${inSeconds(seconds)} to come, or forfeits the match.`,
  notHere: (/** @type {string} */ who) => `${who} isn’t here yet.`,

  youWinRound: "You win the round",
  winsRound: (/** @type {string} */ who) => `${who} wins the round`,
  drawnRound: "The round is drawn",
  nextRound: (/** @type {number} */ seconds) => `Next round in ${inSeconds(seconds)}`,
  tieBreak: "If level, the quicker player wins",
  pace: (/** @type {string} */ who, /** @type {string} */ seconds) => `${who} ${seconds}\u00a0s`,

  youWin: "You win the match!",
  wins: (/** @type {string} */ who) => `${who} wins the match`,
  drawn: "The match is drawn",
  noWinner: "No winner",

  /** Each is given the loser. */
  reasons: {
    lot: () => "Level on rounds and on pace, so a lot decided.",
    "no-show": (/** @type {string} */ who) => `${who} didn’t come in time.`,
    "no-shows": () => "Both players were away too long.",
    left: (/** @type {string} */ who) => `${who} left, and forfeited it.`,
    awarded: () => "The organiser awarded it.",
    removed: (/** @type {string} */ who) => `${who} withdrew or got removed.`,
    stopped: () => "The organiser ended the tournament.",
  },
  score: (/** @type {number} */ first, /** @type {number} */ second) =>
    `${first}–${second} in rounds`,
  wonOnPace: "Level, so the quicker player wins",
  unavailable: "That match can’t be watched now.",
};

export const forfeiting = {
  title: "Forfeit this match?",
  lead: "Leaving gives your opponent the whole match, not just this round.",
  stay: "Keep Playing",
  confirm: "Forfeit",
};

export const resigning = {
  title: "Resign this round?",
  lead: "Your opponent wins the round, and it counts towards the match.",
  stay: "Keep Playing",
  confirm: "Resign",
};
