/** The text of an entrant's status page. All are pure functions of the entrant's view. */

/** @import { EntrantOverview } from "../../../net/wire.d.ts" */

import { t, tGroup } from "../../../wording/messages.js";
import { nextStage } from "../../../wording/tournaments.js";

/**
 * The heading and sentence for how the entrant stands.
 * @param {EntrantOverview} view
 * @returns {{title: string, lead: string}}
 */
export function statusText(view) {
  const { state, format, you } = view;
  switch (state) {
    case "bye":
      return tGroup(format === "knockout" ? "entrant.status.bye" : "entrant.status.sittingOut");
    case "between":
      if (format === "knockout") return tGroup("entrant.status.through");
      if (view.timeLeft === 0) return tGroup("entrant.status.timeUp");
      if (you.onBreak) return tGroup("entrant.status.onBreak");
      if (!view.match) return tGroup("entrant.status.waiting");
      return {
        title: matchResult(view),
        lead: explained(rankAndPoints(view), view),
      };
    case "removed":
      return departure(view);
    case "finished":
      return finish(view);
    default:
      return tGroup(`entrant.status.${state}`);
  }
}

/**
 * What the tournament is waiting for.
 * @param {EntrantOverview} view
 */
export function waitText(view) {
  const { status, state, entrants, paused, nextStageIn, inPlay } = view;
  if (status === "waiting") return t("entrant.waiting.forStart", { count: entrants });
  if (status === "ended" || state === "match") return "";
  if (paused) return t("entrant.waiting.paused");
  if (view.timeLeft)
    return state === "between" && !view.you.onBreak ? t("entrant.waiting.forOpponent") : "";
  if (nextStageIn !== null) return nextStage(view, nextStageIn);
  return inPlay > 0 ? t("entrant.waiting.forMatches", { count: inPlay }) : "";
}

/**
 * The caption for the next opponent, or the sentence that says there is none.
 * @param {EntrantOverview} view
 */
export function nextOpponentText({ format, state, next, stage, stages }) {
  if (format === "arena" || (state !== "between" && state !== "bye")) return "";
  if (!next) return stage === stages ? t("entrant.next.noMatchesLeft") : "";
  if (next.walkover) return t("entrant.next.walkover");
  if (next.opponents.length === 0) return t("entrant.next.sittingOut");
  return next.opponents.length === 1
    ? t("entrant.next.opponentCaption")
    : t("entrant.next.winnerOfPairingCaption");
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
  if (!match || match.winner === null)
    return match?.reason === "score" ? t("entrant.lastMatch.drew") : t("entrant.lastMatch.lost");
  return match.entrants[match.winner] === you.id
    ? t("entrant.lastMatch.won")
    : t("entrant.lastMatch.lost");
}

/**
 * The sentences for the entrant's rank and points so far.
 * @param {EntrantOverview} view
 */
function rankAndPoints({ you }) {
  const rank = t("entrant.rankNow", { count: you.rank });
  return `${rank} ${t("entrant.pointsNow", { count: you.points })}`;
}

/**
 * The heading and sentence for a tournament that is over.
 * @param {EntrantOverview} view
 */
function finish(view) {
  const { stopped, you, entrants, podium } = view;
  if (stopped) {
    const rank = t("entrant.finish.rankWhenStopped", { count: you.rank });
    const lead = podium.length > 0 ? explained(rank, view) : t("entrant.finish.nobodyPlaced");
    return { title: t("entrant.finish.stoppedTitle"), lead };
  }
  if (you.unplaced)
    return { title: t("entrant.finish.overTitle"), lead: t(`entrant.unplaced.${you.unplaced}`) };
  const title = isChampion(view)
    ? t("entrant.finish.championTitle")
    : t("entrant.finish.rankTitle", { count: you.rank });
  return { title, lead: explained(t("entrant.finish.outOfEntrants", { count: entrants }), view) };
}

/**
 * The heading and sentence for an entrant who has gone: why, and what became of their place.
 * @param {EntrantOverview} view
 */
function departure({ status, you }) {
  if (!you.departure) return tGroup("entrant.status.removed");
  const title = t(
    you.departure === "withdrew"
      ? "entrant.departure.withdrewTitle"
      : "entrant.departure.removedTitle",
  );
  if (you.unplaced) return { title, lead: t(`entrant.unplaced.${you.unplaced}`) };
  if (status !== "ended") return { title, lead: t("entrant.departure.resultsStillCount") };
  return { title, lead: t("entrant.departure.finalRank", { count: you.rank }) };
}

/**
 * A sentence about the entrant's rank, and the reason for it if their points are not the whole.
 * @param {string} sentence
 * @param {EntrantOverview} view
 */
function explained(sentence, { you: { unplaced, tieBreak } }) {
  if (unplaced) return t(`entrant.unplaced.${unplaced}`);
  return tieBreak ? `${sentence} ${t(`entrant.tieBreaks.${tieBreak}`)}` : sentence;
}
