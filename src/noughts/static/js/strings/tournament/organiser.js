/** The wording of making a tournament and running it, and of its projector. */

import { entrantCount, matchCount } from "./common.js";

export const creating = {
  title: "New tournament",
  lead: "People join by phone with a code. Nobody needs an account.",
  name: "Name",
  example: "Friday Cup",
  empty: "Give the tournament a name.",
  format: "Format",
  duration: "Length",
  people: "People",
  nicknames: "Nicknames",
  nicknameChoices: { typed: "Typed", approved: "You approve", dealt: "Given out" },
  takes: (/** @type {number} */ minutes) =>
    minutes < 120 ? `About ${minutes}\u00a0min` : `About ${Math.round(minutes / 60)}\u00a0hours`,
  tooMany: "Too many people",
  bestOf: "A match",
  submit: "Make Tournament",
};

export const running = {
  code: "Code",
  waiting: "Put the code on a screen, and start when everyone is in. Starting closes the entries.",
  waitingForRoundRobin:
    "Put the code on a screen, and start when everyone is in. Latecomers can join in the first stage, unless you lock the entries.",
  playing: (/** @type {number} */ count) =>
    `${matchCount(count)} in play. Stages follow by themselves.`,
  pausing: (/** @type {number} */ count) =>
    `Pausing: ${matchCount(count)} will finish, and the next stage will wait.`,
  paused: "Paused. The next stage starts when you resume.",
  finished: "Download the results to keep them.",
  commands: { start: "Start Tournament", pause: "Pause After This Stage", resume: "Resume" },
  tooFew: "It takes at least two entrants to start.",
  projector: "Open Projector",
  sheets: { results: "Standings CSV", matches: "Matches CSV", moves: "Moves CSV" },
  lock: "Lock Entries",
  unlock: "Unlock Entries",
  again: "Run It Again",
  toSuccessor: "Go to the Next Tournament",
  cancel: "Cancel",
};

/** In place of the same entries of `running`. */
export const runningArena = {
  waiting:
    "Put the code on a screen, and start when you like. Latecomers can join unless you lock the entries.",
  playing: (/** @type {number} */ count) =>
    `${matchCount(count)} in play. Players are paired again as they finish.`,
  pausing: (/** @type {number} */ count) =>
    `Paused: ${matchCount(count)} will finish, and no more begin. The time runs on.`,
  paused: "Paused: nobody is paired until you resume. The time runs on.",
  timeUp: (/** @type {number} */ count) => `Time is up, with ${matchCount(count)} to finish.`,
  commands: { ...running.commands, pause: "Pause Pairing" },
};

export const notOrganiser = {
  title: "This page is the organiser’s",
  lead: "To run the tournament from here, open the private link from the device that made it.",
  enter: "Go to the Tournament",
};

export const ending = {
  open: "End Early",
  title: "End the tournament now?",
  lead: "Matches in play count for nobody, and the standings become final. This can’t be undone.",
  stay: "Carry On",
  confirm: "End Tournament",
};

export const links = {
  join: {
    open: "Share Link",
    title: "Invite people",
    lead: "Send the link, or let them scan the code.",
    link: "Link to the tournament",
    hint: "Once entries close, it lets them watch.",
  },
  organiser: {
    open: "Use Another Device",
    title: "Organise from another device",
    lead: "Open this link or scan the code there. Both devices keep working.",
    link: "Private link",
    hint: "Keep it off the projector: it controls everything.",
  },
  entrant: {
    open: "Give Seat Back",
    title: "Give this seat back",
    lead: "Their old phone is now out. Let them scan the code with the new one, or send the link.",
    effect: "Giving a seat back shuts out the phone that has it now.",
    link: "Private link",
    hint: "Show it to them alone: it plays as them.",
  },
};

export const entrantList = {
  title: (/** @type {number} */ count) => (count === 0 ? "Entrants" : entrantCount(count)),
  present: (/** @type {number} */ here, /** @type {number} */ count) =>
    `Here now: ${here} of ${count}`,
  search: "Find an entrant",
  empty: "Nobody yet. Names appear here as people join.",
  noneFound: "Nobody has that in their nickname.",
  out: "out",
  manage: { title: "Entrant", lead: "Rename them, move them to a new phone, or remove them." },
  nickname: "Nickname",
  rename: "Rename",
  renamed: "Renamed",
};

export const removing = {
  title: "Remove this entrant?",
  lead: "They play no more matches, and lose their place in the results. You can let them back in only while the format takes entries.",
  leadBeforeStart: "Their browser can’t join again unless you let it back in.",
  stay: "Keep Them",
  confirm: "Remove",
};

export const moderating = {
  requests: "Nicknames to approve",
  approve: "Approve",
  refuse: "Refuse",
  blocks: "Removed",
  letBackIn: "Let Back In",
};

export const awarding = {
  matches: "This stage’s matches",
  latest: "Latest matches",
  matchesOf: (/** @type {number} */ stage) => `The matches of stage ${stage}`,
  open: "Award",
  title: "Award the match",
  lead: "Choose who wins. This ends the match, or replaces its result.",
  done: "Match awarded",
};

export const projector = {
  goTo: "Scan, or go to",
  enter: "and enter",
  nobody: "Your name appears here when you join.",
  joined: (/** @type {number} */ count) => (count === 0 ? "Who’s in?" : entrantCount(count)),
  newest: (/** @type {number} */ count) => `The newest ${count}`,
  inPlay: (/** @type {number} */ count) => `${matchCount(count)} in play`,
  page: (/** @type {number} */ page, /** @type {number} */ pages) => `${page} / ${pages}`,
  paused: "Paused",
  upNext: "Up next",
  pairing: "Finding opponents…",
  joinAt: "Join at",
  followAt: "Follow it at",
  fullScreen: "Full Screen",
  noWinner: "No winner",
  neverStarted: "Ended before the start",
};
