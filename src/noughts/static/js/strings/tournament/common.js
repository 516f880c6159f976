/** Wording that any of a tournament's screens may need. */

/** @import { MatchReason, Tournament } from "../../net/protocol.js" */
/** @import { Settings, StandingRow } from "../../net/wire.d.ts" */

import { boardName } from "../variants.js";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string | undefined>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd" };
const LAST_STAGES = ["Final", "Semi-finals", "Quarter-finals"];

export const formats = {
  arena: { name: "Arena", rule: "Nobody is out. Join late." },
  knockout: { name: "Knockout", rule: "Win to go on. Up to 512." },
  "round-robin": { name: "Round robin", rule: "All play all. Up to 40." },
};

/**
 * A rank, as in "2nd".
 * @param {number} rank
 */
export const ordinal = (rank) => `${rank}${SUFFIXES[ORDINALS.select(rank)] ?? "th"}`;

/**
 * A number of entrants, in words.
 * @param {number} count
 */
export const entrantCount = (count) => (count === 1 ? "1 entrant" : `${count} entrants`);

/**
 * A number of matches, in words.
 * @param {number} count
 */
export const matchCount = (count) => (count === 1 ? "1 match" : `${count} matches`);

/**
 * A match's length, in words.
 * @param {number} rounds
 */
export const bestOf = (rounds) => (rounds === 1 ? "One round" : `Best of ${rounds}`);

/**
 * A countdown, in whole seconds and never below 1.
 * @param {number} seconds
 */
export const inSeconds = (seconds) => `${Math.max(1, Math.ceil(seconds))}\u00a0s`;

/**
 * An arena's length, or what is left of it: in minutes, and under one minute in seconds.
 * @param {number} seconds
 */
export const inMinutes = (seconds) =>
  seconds > 59 ? `${Math.ceil(seconds / 60)}\u00a0min` : inSeconds(seconds);

/**
 * A clock setting, in words.
 * @param {Settings["clock"]} clock
 */
export function clockName(clock) {
  if (!clock) return "No clock";
  if ("turn" in clock) return `${clock.turn}\u00a0s a move`;
  return `${clock.total}\u00a0s a round${clock.increment ? `, +${clock.increment} a move` : ""}`;
}

/**
 * A tournament's format, variant, match length and clock, on one line.
 * @param {Tournament} tournament
 */
export function settingsSummary({ format, duration, bestOf: rounds, settings }) {
  const parts = [
    formats[format].name,
    ...(duration ? [inMinutes(duration)] : []),
    boardName(settings),
    bestOf(rounds),
    clockName(settings.clock),
  ];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ");
}

/**
 * A stage's name, as in "Semi-finals".
 * @param {Tournament} tournament
 * @param {number} [stage]
 */
export function stageName({ format, stage: current, stages }, stage = current) {
  if (format === "round-robin") return `Stage ${stage} of ${stages}`;
  return LAST_STAGES[stages - stage] ?? `Last ${2 ** (stages - stage + 1)}`;
}

/**
 * How far a tournament has got.
 * @param {Tournament} tournament
 */
export function progress(tournament) {
  if (tournament.status === "waiting") {
    return tournament.locked ? "Entries are locked" : "Open for entries";
  }
  if (tournament.timeLeft === 0) return "Time is up";
  if (tournament.timeLeft) return `${inMinutes(tournament.timeLeft)} left`;
  if (tournament.status === "playing") return stageName(tournament);
  return tournament.stopped ? "Ended early" : "Finished";
}

/**
 * The countdown to the next stage.
 * @param {Tournament} tournament
 * @param {number} seconds
 */
export function nextStage(tournament, seconds) {
  return `${stageName(tournament, tournament.stage + 1)} in ${inSeconds(seconds)}`;
}

export const missing = {
  title: "Tournament not found",
  lead: "The code may be mistyped, or the tournament was over long ago.",
  enterCode: "Enter a Code",
};

export const connectionBack = "The connection is back. Try again.";

export const replays = {
  bot: (/** @type {string} */ name) => `${name} (bot)`,
  open: "Replays",
  title: "Replays",
  lead: "Choose an entrant, and then one of their rounds.",
  entrant: "Entrant",
  none: "They have finished no round.",
  older: "Older Rounds",
  won: (/** @type {HTMLElement} */ name) => ["Beat ", name],
  lost: (/** @type {HTMLElement} */ name) => ["Lost to ", name],
  drawn: (/** @type {HTMLElement} */ name) => ["Drew with ", name],
};

export const results = {
  titles: { arena: "Table", knockout: "Bracket", "round-robin": "Table" },
  columns: {
    rank: "Rank",
    name: "Entrant",
    won: "Won",
    drawn: "Drawn",
    lost: "Lost",
    points: "Points",
  },
  initials: { rank: "#", name: "Entrant", won: "W", drawn: "D", lost: "L", points: "Pts" },
  podium: "Podium",
  others: (/** @type {number} */ count) => `and ${count} more`,
  you: "you",
  gone: "left",
  removed: "removed",
  absent: "absent",
  away: "away",
  onBreak: "on a break",
  /** @type {Record<NonNullable<StandingRow["tieBreak"]>, string>} */
  tieBreaks: {
    "head-to-head": "Head-to-head",
    opponents: "Stronger wins",
    wins: "More wins",
    rounds: "Rounds won less lost",
    forfeits: "Fewer forfeits",
    pace: "Quicker moves",
    "still-in": "Still in",
    "has-won": "A win over a bye",
  },
  tieBreakKey: "Tie-breaks:",
  annulledKey: "Whoever left before half of their matches counts for nobody.",
  annulled: "Not counted, since a player left early",
  bye: "Bye",
  unknown: "To be decided",
  winner: "Winner: ",
  earlier: "Earlier stage",
  later: "Later stage",
  failed: "Couldn’t load the results. Trying again…",
  drawn: "Drawn",
  /** @type {Record<MatchReason, string>} */
  reasons: {
    score: "Played out",
    pace: "Won on pace",
    lot: "Won by lot",
    "no-show": "No-show",
    "no-shows": "Both away",
    left: "Forfeited",
    awarded: "Awarded by the organiser",
    removed: "Walkover",
    stopped: "Stopped",
  },
  /** @type {Partial<Record<MatchReason, string>>} Beside a winner whom the score does not explain. */
  wonBy: {
    pace: "on pace",
    lot: "by lot",
    "no-show": "no-show",
    "no-shows": "both away",
    left: "forfeit",
    awarded: "awarded",
    removed: "walkover",
  },
  playing: "In play",
  starting: "Starting",
  awaiting: (/** @type {number} */ seconds) => `Forfeit in ${inSeconds(seconds)}`,
  toReturn: (/** @type {number} */ seconds) => `${inSeconds(seconds)} to return`,
};
