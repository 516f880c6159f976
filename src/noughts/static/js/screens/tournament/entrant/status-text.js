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
      return words.bye[format === "knockout" ? format : "round-robin"];
    case "between":
      if (format === "knockout") return words.through;
      if (view.timeLeft === 0) return words.timeUp;
      if (you.onBreak) return words.onBreak;
      if (!view.match) return words.waiting;
      return {
        title: matchResult(view),
        lead: explained(words.rankAndPoints(you.rank, you.points), view),
      };
    case "removed":
      return departure(view);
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
  if (view.timeLeft) return state === "between" && !view.you.onBreak ? words.pairing : "";
  if (nextStageIn !== null) return nextStage(view, nextStageIn);
  return inPlay > 0 ? words.inPlay(inPlay) : "";
}

/**
 * The caption for the next opponent, or the sentence that says there is none.
 * @param {EntrantOverview} view
 */
export function nextOpponentText({ format, state, next, stage, stages }) {
  if (format === "arena" || (state !== "between" && state !== "bye")) return "";
  if (!next) return stage === stages ? words.noneLeft : "";
  if (next.walkover) return words.nextWalkover;
  return [words.nextBye, words.next, words.nextOfTwo][next.opponents.length];
}

/**
 * Whether the entrant has a match still to play.
 * @param {EntrantOverview} view
 */
export function hasMatchesLeft({ state, next, timeLeft }) {
  if (timeLeft && state === "between") return true;
  return state === "waiting" || state === "match" || next !== null;
}

/**
 * Whether the entrant won a tournament that ran to its end.
 * @param {EntrantOverview} view
 */
export function isChampion({ state, stopped, you }) {
  return state === "finished" && !stopped && you.rank === 1 && !you.unplaced;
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
  const { stopped, you, entrants, podium } = view;
  if (stopped) {
    const lead = podium.length > 0 ? explained(words.stoppedAt(you.rank), view) : words.unplayed;
    return { title: words.stopped, lead };
  }
  if (you.unplaced) return { title: words.over, lead: words.unplaced[you.unplaced] };
  const title = isChampion(view) ? words.champion : words.finished(you.rank);
  return { title, lead: explained(words.field(entrants), view) };
}

/**
 * The heading and sentence for an entrant who has gone: why, and what became of their place.
 * @param {EntrantOverview} view
 */
function departure({ status, you }) {
  if (!you.departure) return words.removed;
  const title = words.departures[you.departure];
  if (you.unplaced) return { title, lead: words.unplaced[you.unplaced] };
  return { title, lead: status === "ended" ? words.keptPlace(you.rank) : words.keepsPlace };
}

/**
 * A sentence about the entrant's rank, and the reason for it if their points are not the whole.
 * @param {string} sentence
 * @param {EntrantOverview} view
 */
function explained(sentence, { you: { unplaced, tieBreak } }) {
  if (unplaced) return words.unplaced[unplaced];
  return tieBreak ? `${sentence} ${words.tieBreaks[tieBreak]}` : sentence;
}
