/** Chooses what the coach says of each position, and which moves it points out. */

/** @import { Evaluation, Replay, Review } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { other } from "../../play/game.js";
import { coachWords as words } from "../../strings/history.js";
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
  if (!exact) return { verdict, remark: words.estimateNote };
  if (ply === 0) return { verdict, remark: "" };

  const { mark, value } = moves[ply - 1];
  const mover = nameOf(replay, mark, ply - 1);
  if (value.winner === "draw") return { verdict, remark: words.heldDraw(mover) };
  return { verdict, remark: value.winner === mark ? words.sound(mover) : words.hopeless(mover) };
}

/**
 * What the coach calls a side. Moves taken over from an earlier round may be somebody else's, so
 * until the round's own moves begin a side is only its mark.
 * @param {Replay} replay
 * @param {Mark} mark
 * @param {number} index Of the earliest move that the sentence is about.
 */
function nameOf({ players, settings, you }, mark, index) {
  if (index < (settings.start?.moves ?? 0)) return mark;
  if (mark === you) return words.you;
  return players[mark].cpu ? words.cpu : mark;
}

/**
 * The sentence for who is winning in a position.
 * @param {Replay} replay
 * @param {Evaluation} evaluation
 * @param {number} ply
 */
function evaluationText(replay, { winner, plies, edge }, ply) {
  const name = (/** @type {Mark} */ mark) => nameOf(replay, mark, ply);
  if (isOver(replay, ply)) {
    return replay.winner === "draw" ? words.drew : words.won(name(replay.winner));
  }
  let text = words.estimate(name(edge > 0 ? "X" : "O"), Math.abs(edge));
  if (winner === "draw") text = words.drawn;
  else if (winner) text = words.forced(name(winner), ply + (plies ?? 0));
  const isAgreed = replay.reason === "agreed" && ply === replay.moves.length;
  return isAgreed ? `${words.agreed} ${text}` : text;
}

/**
 * The sentence for whose mistake a move was, and why.
 * @param {Replay} replay
 * @param {Review} review
 * @param {number} index
 */
function mistakeText(replay, { moves }, index) {
  const { mark, why } = moves[index];
  const [mover, opponent] = [mark, other(mark)].map((side) => nameOf(replay, side, index));
  return why ? words.why[why](mover, opponent, replay.settings) : words.slip(mover);
}

/**
 * The round as a whole: the loser's costliest moves, or else the number of each side's mistakes.
 * @param {Replay} replay
 * @param {Review} review
 */
function summary(replay, { costliest, exact, moves }) {
  if (costliest.length > 0) {
    const loser = nameOf(replay, moves[costliest[0]].mark, Math.min(...costliest));
    const numbers = costliest.map((index) => index + 1);
    return words.costliest(loser, numbers, exact);
  }
  const counts = /** @type {Mark[]} */ (["X", "O"]).flatMap((mark) => {
    const own = [...moves.keys()].filter((i) => moves[i].mark === mark && moves[i].better !== null);
    return own.length > 0 ? [words.mistakes(nameOf(replay, mark, own[0]), own.length, exact)] : [];
  });
  return counts.join(" ") || words.noMistakes(exact);
}
