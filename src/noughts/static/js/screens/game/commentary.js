/** The text about a game, on the screen and for screen readers. All are pure functions of views. */

/** @import { Mark, View } from "../../play/game.js" */

import { other } from "../../play/game.js";
import { endedRegionText, placeOf, REGION_NAMES, regionsInPlay } from "../../ui/board/cells.js";
import { formatUnit } from "../../wording/formats.js";
import { isolate, t } from "../../wording/messages.js";
import { boardRule } from "../../wording/variants.js";

/**
 * Whose turn it is, or how the round ended.
 * @param {View} view
 */
export function headline(view) {
  const { status, result, turn } = view;
  if (status === "waiting") return t("game.notStarted");
  if (status === "playing") {
    const mover = sideOf(view, turn);
    return t(`game.turn.${mover.kind}`, mover);
  }
  if (result === null) return t("game.noResult");
  if (result === "draw") return view.reason === "agreed" ? t("game.drawAgreed") : t("game.drawn");
  const winner = sideOf(view, result);
  return t(`game.wins.${winner.kind}`, winner);
}

/**
 * The text for a lost connection or an absent player, or null if there is neither.
 * @param {View} view
 * @param {number} [now] On the `performance.now()` clock. Without it, no countdown is given.
 */
export function warning(view, now) {
  const { connected, absence, status, you } = view;
  if (view.closed) return you ? t("game.opponentDeleted") : t("game.playerDeleted");
  if (!connected) return lines(t("common.reconnecting"), whileOffline(view));
  if (view.clocks?.held) return t("game.serverBusy");
  if (view.stalled) return lines(t("game.serverSilent"), t("game.moveWaitsForServer"));
  if (!absence) return null;
  if (absence.left) return departure(view, absence.mark);
  const absent = personOf(view, absence.mark);
  if (status === "waiting") return t(`game.awayBeforeStart.${absent.kind}`, absent);
  if (absence.deadline === null || now === undefined) return t(`game.away.${absent.kind}`, absent);
  const seconds = Math.max(0, Math.ceil((absence.deadline - now) / 1000));
  const time =
    seconds < 100 ? formatUnit(seconds, "second") : formatUnit(Math.ceil(seconds / 60), "minute");
  return t(`game.awayCountdown.${absent.kind}`, { ...absent, time });
}

/**
 * The line under the headline, when there is no warning.
 * @param {View} view
 */
export function subline(view) {
  const { hinting, status, settings, round } = view;
  if (view.resigning) return t("game.resignationSent");
  if (hinting) return t("game.hintPending");
  const news = lines(drawOffer(view), saving(view));
  if (news) return news;
  if (settings.start) return summary(view) || beganFrom(settings.start.moves);
  if (status !== "ended" && settings.variant !== "classic") return boardRule(settings);
  const result = lines(summary(view), unrated(view));
  // Somebody who comes back to a slow game has not seen how it ended.
  if (view.slow && view.offer) return lines(summary(view), rematch(view));
  return rematch(view) ?? (result || (round > 0 ? t("game.round", { round }) : ""));
}

/**
 * A warning as it is shown: under how the round ended or a draw offer, which it must not hide.
 * @param {View} view
 * @param {string} problem
 */
export function underEnding(view, problem) {
  if (problem === ending(view)) return summary(view);
  return lines(summary(view), view.connected ? drawOffer(view) : null, problem);
}

/**
 * What the button for another round says.
 * @param {View} view
 */
export function playAgainLabel({ offer, you }) {
  if (!offer) return t("game.buttons.playAgain");
  return offer === you ? t("game.buttons.rematchOffered") : t("game.buttons.acceptRematch");
}

/**
 * What a screen reader should hear about a change.
 * @param {View} before
 * @param {View} view
 */
export function announcements(before, view) {
  const said = [];
  const { lastMove } = view;
  const mover = lastMove === null ? null : view.board[lastMove];
  const moved = lastMove !== null && mover !== null && before.board[lastMove] !== mover;
  if (moved) {
    const side = sideOf(view, mover);
    said.push(t(`game.played.${side.kind}`, { ...side, ...placeOf(lastMove, view.columns) }));
    said.push(...consequences(before, view));
  } else if (view.mode === "cpu" && view.round === before.round && lastMove !== before.lastMove) {
    said.push(t("game.moveUndone"));
  }
  if (moved || headline(view) !== headline(before)) said.push(headline(view));
  for (const tell of [summary, rematch, drawOffer, saved, ratingChange, suggestion]) {
    const sentence = tell(view);
    if (sentence && sentence !== tell(before)) said.push(sentence);
  }
  const problem = warning(view);
  if (problem && problem !== warning(before) && !said.includes(problem)) said.push(problem);
  return said;
}

/**
 * The toast for a change that the board alone would not explain, or null.
 * @param {View} before
 * @param {View} view
 */
export function toastText(before, view) {
  if (view.mode !== "online")
    return view.connected && !before.connected ? t("game.reconnected") : null;
  if (before.status === "waiting" && view.status === "playing") return t("game.started");
  if (view.round !== before.round) {
    return view.you && view.you !== before.you
      ? t("game.newRoundNewSide", { mark: view.you })
      : t("game.newRound");
  }
  if (view.closed) return before.closed ? null : warning(view);
  if (view.absence?.left && !before.absence?.left) return warning(view);
  const offerEnded = view.you && before.drawOffer === view.you && !view.drawOffer;
  if (offerEnded && view.status === "playing") return t("game.drawDeclined");
  if (view.you && before.absence && !view.absence) return t("game.opponentBack");
  if (view.connected && !before.connected) return t("game.reconnected");
  return null;
}

/**
 * A side as the subject of a sentence. Languages inflect, so each `kind` has a message of its own,
 * and the rest are that message's values.
 * @param {View} view
 * @param {Mark} mark
 */
export function sideOf(view, mark) {
  const person = personOf(view, mark);
  if (mark === view.you) return /** @type {const} */ ({ ...person, kind: "you" });
  return view.mode === "cpu" ? /** @type {const} */ ({ ...person, kind: "cpu" }) : person;
}

/**
 * `sideOf` for a side that is neither this player nor the CPU. A spectator knows it by its player's
 * name, unless two guests have the same one.
 * @param {View} view
 * @param {Mark} mark
 * @returns {{kind: "opponent" | "player" | "named", mark: Mark, name: string}}
 */
export function personOf({ you, players }, mark) {
  const name = players?.[mark]?.name ?? "";
  const isDistinct = name && name !== players?.[other(mark)]?.name;
  return { kind: you ? "opponent" : isDistinct ? "named" : "player", mark, name: isolate(name) };
}

/**
 * A side's label, which stands alone: for a spectator its player's name, and otherwise its role.
 * @param {View} view
 * @param {Mark} mark
 */
export function nameOf(view, mark) {
  const side = sideOf(view, mark);
  return t(`game.sideLabel.${side.kind}`, side);
}

/**
 * A side's role as a label, such as "You", "Opponent" or "Player X".
 * @param {View} view
 * @param {Mark} mark
 */
export function roleOf(view, mark) {
  return view.you ? nameOf(view, mark) : t("game.sideLabel.player", { mark });
}

/**
 * Sentences for what a move did besides placing a mark.
 * @param {Pick<View, "extras">} before
 * @param {Parameters<typeof regionsInPlay>[0] & Pick<View, "columns" | "status">} view
 */
export function consequences(before, view) {
  const { vanished = null, regions } = view.extras ?? {};
  const said = vanished === null ? [] : [t("game.markVanished", placeOf(vanished, view.columns))];
  regions?.forEach((result, region) => {
    if (result && !before.extras?.regions?.[region]) said.push(endedRegionText(region, result));
  });
  if (regions && view.status === "playing") {
    const open = [...regionsInPlay(view)];
    said.push(t(`game.nextSmallBoard.${open.length === 1 ? REGION_NAMES[open[0]] : "any"}`));
  }
  return said;
}

/**
 * How the round ended, if the board does not make it plain.
 * @param {View} view
 */
export function ending(view) {
  const { reason, result, line, settings } = view;
  if (reason === "limit") return t("game.moveLimit");
  if (view.absentee) return departure(view, view.absentee);
  if (!result || result === "draw") return null;
  const loser = sideOf(view, other(result));
  if (line && settings.variant === "misere") return t(`game.madeLosingLine.${loser.kind}`, loser);
  if (reason === "resigned" && loser.kind !== "cpu") return t(`game.resigned.${loser.kind}`, loser);
  if (reason === "timeout") return t(`game.outOfTime.${loser.kind}`, loser);
  if (reason === "left") return departure(view, other(result));
  return null;
}

/**
 * The sentence for a player who is gone: by choice, or by staying away.
 * @param {View} view
 * @param {Mark} mark
 */
function departure(view, mark) {
  const person = personOf(view, mark);
  const kind = mark === view.you ? "you" : person.kind;
  return t(mark === view.absentee ? `game.awayTooLong.${kind}` : `game.left.${kind}`, person);
}

/**
 * Where in an earlier round this one began.
 * @param {number} moves How many had been played.
 */
function beganFrom(moves) {
  return moves === 0 ? t("game.beganFromStart") : t("game.beganFromMove", { number: moves + 1 });
}

/**
 * How the round ended and whether that went unrated, in one line.
 * @param {View} view
 */
function summary(view) {
  return [ending(view), unrated(view) && t("game.notRated")].filter(Boolean).join(" · ");
}

/**
 * Why a round of a rated game changed no rating, or null. O moves second.
 * @param {View} view
 */
function unrated({ rated, status, board }) {
  return rated && status === "ended" && !board.includes("O") ? t("game.endedEarly") : null;
}

/**
 * What waits for the connection, or null.
 * @param {View} view
 */
function whileOffline({ resigning, clocks, slow, pending }) {
  if (resigning) return t("game.resignationWaits");
  if (slow) return pending === null ? null : t("game.slow.notSaved");
  return clocks?.held ? t("game.clocksHeld") : null;
}

/**
 * The texts that are given, one to a line.
 * @param {(string | null)[]} texts
 */
function lines(...texts) {
  return texts.filter(Boolean).join("\n");
}

/**
 * The sentence for a rematch offer, or null.
 * @param {View} view
 */
function rematch(view) {
  if (!view.offer) return null;
  const offerer = personOf(view, view.offer);
  if (view.offer !== view.you) return t(`game.wantsRematch.${offerer.kind}`, offerer);
  return view.slow ? t("game.slow.rematchOfferWaits") : t("game.awaitingRematchAnswer");
}

/**
 * The sentence for a draw offer, or null.
 * @param {View} view
 */
function drawOffer(view) {
  const { drawOffer: mark, you, pending } = view;
  if (!mark) return null;
  if (mark === you) return t("game.offersDraw.you");
  const offerer = personOf(view, mark);
  return pending === null ? t(`game.offersDraw.${offerer.kind}`, offerer) : null;
}

/**
 * In a slow game, whether this player's move is stored, or null if they have yet to make it.
 * @param {View} view
 */
function saving(view) {
  return view.slow && view.pending !== null ? t("game.slow.saving") : saved(view);
}

/**
 * The sentence that lets a slow game's player go while it is the opponent's turn, or null.
 * @param {View} view
 */
function saved({ slow, status, you, turn, lastMove }) {
  if (!slow || !you || status !== "playing" || turn === you) return null;
  return lastMove === null ? t("game.slow.mayClosePage") : t("game.slow.saved");
}

/**
 * The sentence for this player's new rating, or null.
 * @param {View} view
 */
function ratingChange({ ratings, you }) {
  if (!ratings || !you) return null;
  const { rating, change } = ratings[you];
  if (change === 0) return t("game.ratingSame", { rating });
  return t(change > 0 ? "game.ratingUp" : "game.ratingDown", { rating, count: Math.abs(change) });
}

/**
 * The sentence for a hint, or null.
 * @param {View} view
 */
function suggestion({ hint, columns }) {
  return hint === null ? null : t("game.hintGiven", placeOf(hint, columns));
}
