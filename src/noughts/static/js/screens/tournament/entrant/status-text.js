/** The text of an entrant's status page. All are pure functions of the entrant's view. */

/** @import { EntrantOverview } from "../../../net/wire.d.ts" */

import { nextStage } from "../../../strings/tournament/common.js";
import { entrantStatus as words } from "../../../strings/tournament/entrant.js";

/**
 * The heading and sentence for how the entrant stands.
 * @param {EntrantOverview} view
 * @returns {{title: string, lead: string}}
 */
export function statusText(view) {
  const { state, format, you } = view;
  switch (state) {
    case "bye":
      return words.bye[format];
    case "between":
      if (format === "knockout") return words.through;
      return { title: matchResult(view), lead: words.rankAndPoints(you.rank, you.points) };
    case "finished":
      return finish(view);
    default:
      return words[state];
  }
}

/**
 * What the tournament is waiting for.
 * @param {EntrantOverview} view
 */
export function waitText(view) {
  const { status, state, entrants, paused, nextStageIn, inPlay } = view;
  if (status === "waiting") return words.beforeStart(entrants);
  if (status === "ended" || state === "match") return "";
  if (paused) return words.paused;
  if (nextStageIn !== null) return nextStage(view, nextStageIn);
  return inPlay > 0 ? words.inPlay(inPlay) : "";
}

/**
 * The caption for the next opponent, or the sentence that says there is none.
 * @param {EntrantOverview} view
 */
export function nextOpponentText({ state, next, stage, stages }) {
  if (state !== "between" && state !== "bye") return "";
  if (!next) return stage === stages ? words.noneLeft : "";
  return [words.nextBye, words.next, words.nextOfTwo][next.opponents.length];
}

/**
 * Whether the entrant has a match still to play.
 * @param {EntrantOverview} view
 */
export function hasMatchesLeft({ state, next }) {
  return state === "waiting" || state === "match" || next !== null;
}

/**
 * Whether the entrant won a tournament that ran to its end.
 * @param {EntrantOverview} view
 */
export function isChampion({ state, stopped, you }) {
  return state === "finished" && !stopped && you.rank === 1;
}

/**
 * How the entrant's last match ended, in words.
 * @param {EntrantOverview} view
 */
function matchResult({ match, you }) {
  if (!match || match.winner === null) return match?.reason === "score" ? words.drew : words.lost;
  return match.entrants[match.winner] === you.id ? words.won : words.lost;
}

/**
 * The heading and sentence for a tournament that is over.
 * @param {EntrantOverview} view
 */
function finish(view) {
  const { stopped, you, entrants } = view;
  if (stopped) {
    return {
      title: words.stopped,
      lead: you.won + you.drawn + you.lost > 0 ? words.stoppedAt(you.rank) : words.unplayed,
    };
  }
  const title = isChampion(view) ? words.champion : words.finished(you.rank);
  return { title, lead: words.field(entrants) };
}
