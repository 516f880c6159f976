/** Puts an entrant's place into words. Everything here is a pure function of it. */

/** @import { Place } from "../../../net/tournaments.js" */

import { nextStage } from "../../../strings/tournament/common.js";
import { outlook as words } from "../../../strings/tournament/entrant.js";

/**
 * Where they stand.
 * @param {Place} place
 * @returns {{title: string, lead: string}}
 */
export function standing(place) {
  const { state, format, you } = place;
  switch (state) {
    case "bye":
      return words.bye[format];
    case "between":
      if (format === "knockout") return words.through;
      return { title: matchResult(place), lead: words.standing(you.rank, you.points) };
    case "finished":
      return finish(place);
    default:
      return words[state];
  }
}

/**
 * What the tournament is waiting for.
 * @param {Place} place
 */
export function wait(place) {
  const { status, state, entrants, paused, nextStageIn, inPlay } = place;
  if (status === "waiting") return words.beforeStart(entrants);
  if (status === "ended" || state === "match") return "";
  if (paused) return words.paused;
  if (nextStageIn !== null) return nextStage(place, nextStageIn);
  return inPlay > 0 ? words.inPlay(inPlay) : "";
}

/**
 * What comes before the names of their next opponents, or stands in for them.
 * @param {Place} place
 */
export function prospect({ state, next, stage, stages }) {
  if (state !== "between" && state !== "bye") return "";
  if (!next) return stage === stages ? words.noneLeft : "";
  return [words.nextBye, words.next, words.nextOfTwo][next.opponents.length];
}

/** @param {Place} place */
export function hasMatchesLeft({ state, next }) {
  return state === "waiting" || state === "match" || next !== null;
}

/** @param {Place} place */
export function isChampion({ state, stopped, you }) {
  return state === "finished" && !stopped && you.rank === 1;
}

/** @param {Place} place */
function matchResult({ match, you }) {
  if (!match || match.winner === null) return match?.reason === "score" ? words.drew : words.lost;
  return match.entrants[match.winner] === you.id ? words.won : words.lost;
}

/** @param {Place} place */
function finish(place) {
  const { stopped, you, entrants } = place;
  if (stopped) {
    return {
      title: words.stopped,
      lead: you.won + you.drawn + you.lost > 0 ? words.stoppedAt(you.rank) : words.unplayed,
    };
  }
  const title = isChampion(place) ? words.champion : words.finished(you.rank);
  return { title, lead: words.field(entrants) };
}
