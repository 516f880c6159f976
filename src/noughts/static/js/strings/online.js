/** The wording of draws, slow games, challenges and an invite's terms. The menu needs none of it. */

/** @import { Mark } from "../play/game.js" */

export const draws = {
  tool: "Draw",
  offer: "Offer a draw",
  youOffered: "You offered a draw",
  opponentOffers: "Your opponent offers a draw",
  playerOffers: (/** @type {string} */ name) => `${name} offers a draw`,
  accept: "Accept Draw",
  decline: "Decline",
  declined: "Draw declined",
  moveFirst: "Make a move before you offer another draw.",
  agreed: "Draw agreed",
};

export const offeringDraw = {
  title: "Offer a draw?",
  lead: "The offer stands until your opponent answers it or moves.",
  stay: "Keep Playing",
  confirm: "Offer Draw",
};

export const absentOpponent = {
  keepWaiting: "Keep Waiting",
  challenge: "Challenge",
};

export const slow = {
  saving: "Saving your move…",
  notSaved: "Your move isn’t saved yet.",
  saved: "Move saved. You can close this page.",
  mayGo: "You can close this page.",
  offerWaits: "Your offer waits for them. You can go.",
  hurry: "You have under an hour left to move.",
  leave: "Leave this game",
};

export const leavingSlowRound = {
  title: "Leave this game for good?",
  lead: "Once you have both moved, leaving gives the round to your opponent. To come back later, just go to the menu.",
  stay: "Stay",
  confirm: "Leave",
};

export const leavingSlowSeries = {
  ...leavingSlowRound,
  lead: "Your opponent won’t be able to offer another round. The results stay in History.",
};

export const unsavedMove = {
  title: "Your move isn’t saved yet",
  lead: "If you go before the server has it, you may have to make it again.",
  stay: "Stay",
  confirm: "Go Anyway",
};

export const unsavedResignation = {
  ...unsavedMove,
  title: "Your resignation isn’t saved yet",
  lead: "If you go before the server has it, the round may go on.",
};

export const terms = {
  fixedSides: (/** @type {Mark} */ mark) => `You play ${mark}`,
  swappingSides: (/** @type {Mark} */ mark) => `You play ${mark}, then sides swap`,
  randomSides: "Random sides",
  shared: (/** @type {string} */ list) => `Play tic-tac-toe with me. ${list}`,
};

export const slowInviteLead = "Share the link and go. The game starts when your friend opens it.";

export const challenge = {
  title: "Challenge sent",
  unnamed: "Anonymous",
  lead: "It’s on their menu. The game starts once they accept and you’re both here.",
  slowLead: "It’s on their menu. You can close this page: the game starts when they accept.",
  waiting: "Waiting for an answer…",
  cancel: "Cancel challenge",
  cancelled: "Challenge cancelled",
  notCancelled: "The server didn’t answer, so the challenge may still be open.",
};

export const challengeDeclined = {
  title: "Challenge declined",
  lead: "There will be no game this time. You can invite somebody else.",
};

export const roomClosed = {
  title: "This room is closed",
  lead: "One of its players closed it. Its results stay in History.",
};

export const addingName = {
  button: "Add Name",
  title: "Play under a name",
  lead: "It takes no account. With no name, you’re “Anonymous”.",
};
