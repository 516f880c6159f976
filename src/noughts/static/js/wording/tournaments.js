/** The wording that a tournament's screens share: its settings, stages and progress. */

/** @import { Format, Tournament } from "../net/protocol.js" */

import { formatUnit } from "./formats.js";
import { t } from "./messages.js";
import { boardName, clockName } from "./variants.js";

const LAST_STAGES = /** @type {const} */ (["final", "semiFinals", "quarterFinals"]);

/**
 * A match's length, such as "Best of 3".
 * @param {number} rounds
 */
export function matchLength(rounds) {
  return rounds === 1
    ? t("tournament.matchOfOneRound")
    : t("tournament.bestOfRounds", { count: rounds });
}

/**
 * A countdown, in whole seconds and never below 1.
 * @param {number} seconds
 */
export function inSeconds(seconds) {
  return formatUnit(Math.max(1, Math.ceil(seconds)), "second");
}

/**
 * An arena's length, or what is left of it: in minutes, and under one minute in seconds.
 * @param {number} seconds
 */
export function inMinutes(seconds) {
  return seconds > 59 ? formatUnit(Math.ceil(seconds / 60), "minute") : inSeconds(seconds);
}

/**
 * A tournament's format, variant, match length and clock, on one line.
 * @param {Tournament} tournament
 */
export function settingsSummary({ format, duration, bestOf, settings }) {
  const parts = [
    t(`tournament.formats.${format}.name`),
    ...(duration ? [inMinutes(duration)] : []),
    boardName(settings),
    matchLength(bestOf),
    clockName(settings.clock),
  ];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ");
}

/**
 * The title of a format's results: its bracket or its table.
 * @param {Format} format
 */
export function resultsTitle(format) {
  return t(format === "knockout" ? "standings.bracketTitle" : "standings.tableTitle");
}

/**
 * A stage's name, such as "Semi-finals".
 * @param {Tournament} tournament
 * @param {number} [stage]
 */
export function stageName(tournament, stage = tournament.stage) {
  const { kind, count } = stageKind(tournament, stage);
  return t(`tournament.stage.${kind}`, { stage, count });
}

/**
 * The countdown to the next stage.
 * @param {Tournament} tournament
 * @param {number} seconds
 */
export function nextStage(tournament, seconds) {
  const stage = tournament.stage + 1;
  const { kind, count } = stageKind(tournament, stage);
  return t(`tournament.stageStartsIn.${kind}`, { stage, count, time: inSeconds(seconds) });
}

/**
 * How far a tournament has got.
 * @param {Tournament} tournament
 */
export function progress(tournament) {
  const { status, locked, timeLeft, stopped } = tournament;
  if (status === "waiting") {
    return t(locked ? "tournament.progress.locked" : "tournament.progress.open");
  }
  if (timeLeft === 0) return t("tournament.progress.timeUp");
  if (timeLeft) return t("tournament.progress.timeLeft", { time: inMinutes(timeLeft) });
  if (status === "playing") return stageName(tournament);
  return t(stopped ? "tournament.progress.endedEarly" : "tournament.progress.finished");
}

/**
 * How a stage is named. The count is a round robin's stages, or the players left in a knockout.
 * @param {Tournament} tournament
 * @param {number} stage
 * @returns {{kind: (typeof LAST_STAGES)[number] | "lastPlayers" | "numbered", count: number}}
 */
function stageKind({ format, stages }, stage) {
  if (format === "round-robin") return { kind: "numbered", count: stages };
  return { kind: LAST_STAGES[stages - stage] ?? "lastPlayers", count: 2 ** (stages - stage + 1) };
}
