/** The text of an entrant's status page. All are pure functions of the entrant's view. */

/** @import { Place } from "../../../net/tournaments.js" */

import { nextStage } from "../../../strings/tournament/common.js";
import { entrantStatus as words } from "../../../strings/tournament/entrant.js";

/**
 * The heading and sentence for how the entrant stands.
 * @param {Place} place
 * @returns {{title: string, lead: string}}
 */
export function statusText(place) {
  const { state, format, you } = place;
  switch (state) {
    case "bye":
      return words.bye[format];
    case "between":
      if (format === "knockout") return words.through;
      return { title: matchResult(place), lead: words.rankAndPoints(you.rank, you.points) };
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
export function waitText(place) {
  const { status, state, entrants, paused, nextStageIn, inPlay } = place;
  if (status === "waiting") return words.beforeStart(entrants);
  if (status === "ended" || state === "match") return "";
  if (paused) return words.paused;
  if (nextStageIn !== null) return nextStage(place, nextStageIn);
  return inPlay > 0 ? words.inPlay(inPlay) : "";
}

/**
 * The caption for the next opponent, or the sentence that says there is none.
 * @param {Place} place
 */
export function nextOpponentText({ state, next, stage, stages }) {
  if (state !== "between" && state !== "bye") return "";
  if (!next) return stage === stages ? words.noneLeft : "";
  return [words.nextBye, words.next, words.nextOfTwo][next.opponents.length];
}

/**
 * Whether the entrant has a match still to play.
 * @param {Place} place
 */
export function hasMatchesLeft({ state, next }) {
  return state === "waiting" || state === "match" || next !== null;
}

/**
 * Whether the entrant won a tournament that ran to its end.
 * @param {Place} place
 */
export function isChampion({ state, stopped, you }) {
  return state === "finished" && !stopped && you.rank === 1;
}

/**
 * How the entrant's last match ended, in words.
 * @param {Place} place
 */
function matchResult({ match, you }) {
  if (!match || match.winner === null) return match?.reason === "score" ? words.drew : words.lost;
  return match.entrants[match.winner] === you.id ? words.won : words.lost;
}

/**
 * The heading and sentence for a tournament that is over.
 * @param {Place} place
 */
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
