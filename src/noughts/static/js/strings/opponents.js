/** The wording of recent opponents, challenges, blocks and the offer of a name. */

/** @import { Mark } from "../play/game.js" */

const plurals = new Intl.PluralRules("en");

export const opponentWords = {
  title: "Recent opponents",
  showAll: (/** @type {number} */ count) => `Show All ${count}`,
  challenge: "Challenge",
  change: "Choose another game or pace:",
  score(/** @type {{wins: number, losses: number}} */ { wins, losses }) {
    if (wins === losses) return `Level at ${wins}–${losses}`;
    return wins > losses ? `You lead ${wins}–${losses}` : `You trail ${wins}–${losses}`;
  },
  draws: (/** @type {number} */ count) =>
    plurals.select(count) === "one" ? `${count}\u00a0draw` : `${count}\u00a0draws`,
};

export const challengeWords = {
  title: "Send a challenge",
  lead: "It will wait on their menu.",
  to: (/** @type {Node} */ name) => ["To ", name],
  send: "Send Challenge",
  gone: "This player can no longer be challenged.",
};

export const receivedWords = {
  title: "Challenges for you",
  arrived: "You have a new challenge.",
  from: (/** @type {Node} */ name) => ["From ", name],
  side: (/** @type {Mark | null} */ mark) => (mark ? `You play ${mark}` : "Random sides"),
  accept: "Accept",
  decline: "Decline",
  block: "Block",
  blockQuestion: "Block this player? They can’t challenge you again until you unblock them.",
  confirmBlock: "Block Player",
  declined: "Challenge declined",
  blocked: "Blocked. You can undo this on your account page.",
  closed: "This challenge was cancelled, or answered elsewhere.",
};

export const blockWords = {
  title: "Blocked players",
  since: (/** @type {string} */ when) => `Blocked ${when}`,
  unblock: "Unblock",
  unblocked: "Player unblocked",
};

export const nameOfferWords = {
  label: "Add a name, so opponents know you",
  placeholder: "Your name",
  empty: "Type a name first.",
  save: "Save",
  decline: "No Thanks",
};
