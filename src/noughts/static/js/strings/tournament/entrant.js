/** The wording of an entrant's page, from the code to the final rank. */

/** @import { Format } from "../../net/protocol.js" */
/** @import { StandingRow } from "../../net/wire.d.ts" */

import { entrantCount, matchCount, ordinal } from "./common.js";

export const codeEntry = {
  title: "Join a tournament",
  lead: "Type the code from the organiser’s screen.",
  code: "Code",
  submit: "Continue",
  empty: "Type the six characters of the code.",
  unknown: "No tournament has that code. Check it and try again.",
  create: "Make a Tournament",
};

export const joining = {
  /** By the tournament's way with nicknames. */
  headings: {
    typed: { title: "Pick a nickname", lead: "Everyone will see it. You need no account." },
    approved: {
      title: "Pick a nickname",
      lead: "Everyone will see it once the organiser approves. You need no account.",
    },
    dealt: { title: "Ready to play?", lead: "You’ll be given a nickname. You need no account." },
  },
  blocked: "The organiser removed you. Ask them to let you back in.",
  nickname: "Nickname",
  submit: "Join",
  empty: "Type a nickname.",
  taken: "Somebody here already has that nickname. Pick another.",
  placeLost: "That place in the tournament is gone.",
  toTournament: "Go to the Tournament",
};

export const otherPlace = {
  title: "This link is another entrant’s",
  lead: "This device already has a place here, and can keep only one. If you switch, only the organiser can give the first one back.",
  stay: (/** @type {HTMLElement} */ name) => ["Stay as ", name],
  switch: (/** @type {HTMLElement} */ name) => ["Switch to ", name],
};

export const removedBeforeStart = {
  title: "The organiser removed you",
  lead: "You can join again only if they let you back in.",
  proceed: "Back to the Tournament",
};

export const matchCall = {
  title: "Your tournament match has begun",
  go: "Go to Match",
  dismiss: "Dismiss",
};

const SEAT_BACK = "If you joined on another phone, the organiser can give you your seat back.";

export const visiting = {
  full: {
    title: "This tournament is full",
    lead: "If somebody withdraws, you can join here. Or stay and watch.",
  },
  locked: {
    title: "Entries are locked",
    lead: `If they open again, you can join here. ${SEAT_BACK}`,
  },
  late: { title: "Entries have closed", lead: `It has started, but you can watch. ${SEAT_BACK}` },
  over: { title: "This tournament is over", lead: "No more matches will be played." },
};

export const entrantStatus = {
  waiting: {
    title: "You’re in",
    lead: "Keep this page open. Your matches start here by themselves.",
  },
  match: { title: "One moment", lead: "Catching up with your match…" },
  bye: {
    knockout: { title: "You have a bye", lead: "You go straight through to the next stage." },
    "round-robin": {
      title: "You sit this stage out",
      lead: "With an odd number, everyone rests once.",
    },
  },
  onBreak: { title: "You’re on a break", lead: "You get no new matches until you end it." },
  timeUp: { title: "Time is up", lead: "The results come when the last matches end." },
  through: { title: "You’re through", lead: "Keep this page open for what comes next." },
  won: "You won your match",
  drew: "You drew your match",
  lost: "You lost your match",
  rankAndPoints: (/** @type {number} */ rank, /** @type {number} */ points) =>
    `You’re ${ordinal(rank)}, with ${points} ${points === 1 ? "point" : "points"}.`,
  out: { title: "You’re out", lead: "Thanks for playing. You can watch the rest from here." },
  removed: {
    title: "You’re no longer in",
    lead: "You withdrew, or the organiser removed you. You can still watch.",
  },
  departures: {
    withdrew: "You withdrew",
    removed: "The organiser removed you",
  },
  /** @type {Record<NonNullable<StandingRow["unplaced"]>, string>} */
  unplaced: {
    "never-came": "You haven’t come to any match, so you have no place.",
    "left-early": "You left before half of your matches, so none of them counts.",
    removed: "You have no place in the results.",
  },
  /** @type {Record<NonNullable<StandingRow["tieBreak"]>, string>} */
  tieBreaks: {
    "head-to-head": "Among those level on points, their matches with each other decide.",
    opponents: "Among those level on points, wins against stronger opponents decide.",
    wins: "Among those level on points, more wins decide.",
    rounds: "Among those level on points, rounds won less rounds lost decide.",
    forfeits: "Among those level on points, fewer forfeits decide.",
    pace: "Among those level on points, quicker moves decide.",
    "still-in": "At the same stage, whoever is still in ranks higher.",
    "has-won": "At the same stage, a win ranks above a bye.",
  },
  keepsPlace: "Your results so far still count. You can watch the rest from here.",
  keptPlace: (/** @type {number} */ rank) => `You finished ${ordinal(rank)}.`,
  over: "The tournament is over",
  champion: "You won the tournament!",
  finished: (/** @type {number} */ rank) => `You finished ${ordinal(rank)}`,
  field: (/** @type {number} */ count) => `Out of ${entrantCount(count)}.`,
  stopped: "The organiser ended it",
  stoppedAt: (/** @type {number} */ rank) => `You were ${ordinal(rank)} at the time.`,
  unplayed: "Nobody has a place in the results.",

  beforeStart: (/** @type {number} */ count) => `${entrantCount(count)}. Waiting for the start…`,
  paused: "Paused by the organiser",
  pairing: "Finding your next opponent…",
  inPlay: (/** @type {number} */ count) => `${matchCount(count)} still in play`,

  next: "Your next opponent",
  nextOfTwo: "Next, you play the winner of",
  nextWalkover: "Your next match is a walkover: your opponent has left.",
  nextBye: "You sit the next stage out.",
  noneLeft: "You have played all your matches.",
  toSuccessor: "Go to the Next Tournament",
  versus: "vs",
  watch: "Watch a match",
};

export const ownNickname = {
  unapproved: "This is your nickname until the organiser approves the one that you typed.",
  reroll: (/** @type {number} */ left) => `Another Nickname (${left} left)`,
};

export const takingBreak = {
  take: "Take a Break",
  end: "End Break",
  takenInMatch: "Your break begins after this match.",
  endedInMatch: "You’ll be paired again after this match.",
};

export const rules = {
  title: "How it works",
  /** @type {Record<string, string | undefined>} What a variant's one-line rule leaves out. */
  variants: {
    misere: "Force your opponent to make the line.",
    vanishing: "A faded mark is the next to go.",
    ultimate: "The square that you take sends your opponent to the board in the same position.",
  },
  timeout: "Run out, and you lose the round.",
  swap: "You swap sides each round.",
  noShow: (/** @type {number} */ seconds) => `Stay away for ${seconds}\u00a0s and you forfeit it.`,
  lateToArena: (/** @type {number} */ seconds) =>
    `Come within ${seconds}\u00a0s of its start, or you forfeit it.`,
  /** @type {Record<Format, {title: string, text: string}>} */
  formats: {
    arena: {
      title: "Arena",
      text: "Until time is up, you are paired again after each match, as long as this page is showing. A win is 2 points and a draw is 1. Ties go to more wins, then rounds won less lost, fewer forfeits, and quicker moves.",
    },
    knockout: {
      title: "Knockout",
      text: "The winner goes on. If a match ends level, the player with the lower average time for a move wins it. Your slowest move isn’t counted.",
    },
    "round-robin": {
      title: "Round robin",
      text: "You play everyone: 2 points for a match won, 1 for a draw. Ties go to head-to-head, then strength of wins, rounds won less lost, fewer forfeits, and quicker moves. A forfeit counts as every round lost.",
    },
  },
};

export const withdrawing = {
  open: "Withdraw",
  title: "Withdraw from the tournament?",
  /** @type {Record<Format, string>} */
  leads: {
    arena: "You keep your points, but can’t come back. To rest for a while, take a break instead.",
    knockout: "You can’t come back. You keep any place that you have earned by playing.",
    "round-robin":
      "You can’t come back. If you have had half of your matches, you keep your points and forfeit the rest. If not, none of them counts.",
  },
  leadBeforeStart: "You can join again while entries are open.",
  stay: "Stay In",
  confirm: "Withdraw",
};
