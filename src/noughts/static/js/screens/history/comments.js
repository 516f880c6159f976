/** Chooses what the coach says of each position, and which moves it points out. */

/** @import { Evaluation, Replay, Review } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { other } from "../../play/game.js";
import { formatList } from "../../wording/formats.js";
import { t } from "../../wording/messages.js";
import { isOver } from "./positions.js";

const MAX_KEY_MOVES = 3;

/** @typedef {{verdict: string, remark: string}} Comment The main sentence, and what follows it. */

/**
 * The indexes of the moves to look at: the loser's costliest, or else the first mistakes.
 * @param {Review} review
 */
export function keyMoves({ costliest, moves }) {
  if (costliest.length > 0) return costliest;
  return [...moves.keys()].filter((index) => moves[index].better !== null).slice(0, MAX_KEY_MOVES);
}

/**
 * Whether the move that led to a position was a mistake.
 * @param {Review} review
 * @param {number} ply
 */
export function followsMistake({ moves }, ply) {
  return ply > 0 && moves[ply - 1].better !== null;
}

/**
 * The comment on a position. It never gives a better move away.
 * @param {Replay} replay
 * @param {Review} review
 * @param {number} ply
 * @returns {Comment}
 */
export function commentAt(replay, review, ply) {
  const { exact, moves, start } = review;
  const verdict = evaluationText(replay, moves[ply - 1]?.value ?? start, ply);
  if (followsMistake(review, ply)) {
    return { verdict: mistakeText(replay, review, ply - 1), remark: verdict };
  }
  if (ply === moves.length) return { verdict, remark: summary(replay, review) };
  if (!exact) return { verdict, remark: t("coach.estimate.canBeWrong") };
  if (ply === 0) return { verdict, remark: "" };

  const { mark, value } = moves[ply - 1];
  const side = sideOf(replay, mark, ply - 1);
  if (value.winner === "draw") return { verdict, remark: t(`coach.heldDraw.${side}`, { mark }) };
  if (value.winner === mark) return { verdict, remark: t(`coach.madeNoMistake.${side}`, { mark }) };
  return { verdict, remark: t(`coach.alreadyLost.${side}`, { mark }) };
}

/**
 * Which form of a sentence speaks of a side. Moves taken over from an earlier round may be somebody
 * else's, so until the round's own moves begin a side is only a player, named by its mark.
 * @param {Replay} replay
 * @param {Mark} mark
 * @param {number} index Of the earliest move that the sentence is about.
 */
function sideOf({ players, settings, you }, mark, index) {
  if (index < (settings.start?.moves ?? 0)) return "player";
  if (mark === you) return "you";
  return players[mark].cpu ? "cpu" : "player";
}

/**
 * The sentence for who has won, or is winning, in a position.
 * @param {Replay} replay
 * @param {Evaluation} evaluation
 * @param {number} ply
 */
function evaluationText(replay, evaluation, ply) {
  const { moves, reason, winner } = replay;
  if (isOver(replay, ply)) {
    if (winner === "draw") return t("coach.drawn");
    return t(`coach.won.${sideOf(replay, winner, ply)}`, { mark: winner });
  }
  const text = forecast(replay, evaluation, ply);
  return reason === "agreed" && ply === moves.length ? `${t("coach.agreedDraw")} ${text}` : text;
}

/**
 * The sentence for how play would end: with best play if that is known, and otherwise an estimate.
 * @param {Replay} replay
 * @param {Evaluation} evaluation
 * @param {number} ply
 */
function forecast(replay, { winner, plies, edge }, ply) {
  if (winner === "draw") return t("coach.bestPlayDraws");
  const mark = winner ?? (edge > 0 ? "X" : "O");
  const side = sideOf(replay, mark, ply);
  if (winner) return t(`coach.bestPlayWins.${side}`, { mark, number: ply + (plies ?? 0) });
  const lead = Math.abs(edge);
  if (lead < 0.15) return t("coach.estimate.even");
  if (lead < 0.5) return t(`coach.estimate.littleAhead.${side}`, { mark });
  if (lead < 0.9) return t(`coach.estimate.wellAhead.${side}`, { mark });
  return t(`coach.estimate.winning.${side}`, { mark });
}

/**
 * A sentence for whose mistake a move was, and one for why if the coach can tell. The second names
 * sides only by their marks, so one form of it serves whoever moved.
 * @param {Replay} replay
 * @param {Review} review
 * @param {number} index
 */
function mistakeText(replay, { exact, moves }, index) {
  const { mark, why } = moves[index];
  const side = sideOf(replay, mark, index);
  const whose = exact
    ? t(`coach.hadBetterMove.${side}`, { mark })
    : t(`coach.mayHaveHadBetterMove.${side}`, { mark });
  if (!why) return whose;
  const { variant, line } = replay.settings;
  const needsFive = variant === "gomoku" || line === 5;
  const kind = why === "missed-block" && needsFive ? "unblocked-four" : why;
  return `${whose} ${t(`coach.whyThisMoveWasWorse.${kind}`, { mark, otherMark: other(mark) })}`;
}

/**
 * The round as a whole: the loser's costliest moves, or else the number of each side's mistakes.
 * @param {Replay} replay
 * @param {Review} review
 */
function summary(replay, { costliest, exact, moves }) {
  if (costliest.length > 0) {
    const { mark } = moves[costliest[0]];
    const side = sideOf(replay, mark, Math.min(...costliest));
    const moveNumbers = formatList(costliest.map((index) => `${index + 1}`));
    const values = { mark, moveNumbers, count: costliest.length };
    const text = t(`coach.summary.costliest.${side}`, values);
    return exact ? text : `${text} ${t("coach.summary.costliestIsEstimate")}`;
  }
  const counts = /** @type {Mark[]} */ (["X", "O"]).flatMap((mark) => {
    const own = [...moves.keys()].filter((i) => moves[i].mark === mark && moves[i].better !== null);
    if (own.length === 0) return [];
    const side = sideOf(replay, mark, own[0]);
    const values = { mark, count: own.length };
    return exact
      ? t(`coach.summary.mistakes.${side}`, values)
      : t(`coach.summary.clearMistakes.${side}`, values);
  });
  if (counts.length > 0) return counts.join(" ");
  return t(exact ? "coach.summary.noMistakes" : "coach.summary.noClearMistakes");
}
