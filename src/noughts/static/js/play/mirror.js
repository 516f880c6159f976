/** The client's copy of what the server has confirmed, and how each message changes it. */

/** @import { Clocks, MatchState, Player, ServerMessage, Snapshot } from "../net/wire.d.ts" */
/** @import { Absence, ClockReading, Mark, Match } from "./game.js" */

import { other, secondsLeft } from "./game.js";

/**
 * A snapshot, with its durations pinned to the moment that they arrived.
 * @typedef {Omit<Snapshot, "clock" | "match">
 *   & {absences: Record<Mark, Absence | null>, clocks: ClockReading | null, match: Match | null}} Mirror
 */

/**
 * A mirror made from a snapshot.
 * @param {Snapshot} snapshot
 * @param {number} now
 * @returns {Mirror}
 */
export function mirrorOf({ clock, match, ...snapshot }, now) {
  const { X, O } = snapshot.players;
  const absences = { X: X && absenceOf("X", X, now), O: O && absenceOf("O", O, now) };
  // During an upgrade, a node of the last release may answer, and sends no count.
  const moveCount = snapshot.moveCount ?? snapshot.board.filter(Boolean).length;
  const timed = { absences, clocks: clocksOf(clock, now), match: matchOf(match, now) };
  return { ...snapshot, moveCount, ...timed };
}

/**
 * The mirror after one more message.
 * @param {Mirror} mirror
 * @param {ServerMessage} message
 * @param {number} now
 * @returns {Mirror | null} Null if the message shows that another was missed.
 */
export function advance(mirror, message, now) {
  switch (message.type) {
    case "move": {
      const { cell, mark, turn, revision, legal } = message;
      if (revision <= mirror.revision) return mirror;
      if (revision > mirror.revision + 1) return null;
      const extras = message.extras ?? null;
      const board = [...mirror.board];
      board[cell] = mark;
      if (typeof extras?.vanished === "number") board[extras.vanished] = null;
      const clocks = clocksOf(message.clock, now);
      const absences = withGraces(mirror.absences, message.graces, now);
      const moveCount = mirror.moveCount + 1;
      const position = { board, turn, revision, moveCount, legal, extras, lastMove: cell };
      return { ...mirror, ...position, ...drawOfferAfterMove(mirror, mark), clocks, absences };
    }
    case "end": {
      const { winner, line, reason, score, roundId, absentee = null } = message;
      const clocks = clocksOf(message.clock, now);
      const outcome = { result: winner, line, reason, absentee, score, roundId };
      return { ...mirror, ...outcome, status: "ended", clocks, drawOffer: null };
    }
    case "match": {
      const match = matchOf(message, now);
      if (!message.over) return { ...mirror, match };
      // A forfeit may end a match in a round that has had no `end`.
      const clocks = mirror.clocks && stopped(mirror.clocks, now);
      return { ...mirror, match, status: "ended", clocks };
    }
    case "presence": {
      const { mark, online, grace, graces } = message;
      const left = !online && Boolean(mirror.absences[mark]?.left);
      const absence = absenceOf(mark, { online, left, grace }, now);
      return {
        ...mirror,
        absences: withGraces({ ...mirror.absences, [mark]: absence }, graces, now),
      };
    }
    case "opponent-left": {
      if (!mirror.you) return mirror;
      const mark = other(mirror.you);
      return {
        ...mirror,
        status: mirror.status === "playing" ? "ended" : mirror.status,
        absences: { ...mirror.absences, [mark]: { mark, left: true, deadline: null } },
        clocks: mirror.clocks && stopped(mirror.clocks, now),
        offer: null,
        drawOffer: null,
        absentee: message.absentee ?? null,
      };
    }
    case "offer":
      return { ...mirror, offer: message.mark };
    case "draw-offer":
      return { ...mirror, ...(message.mark ? { drawOffer: message.mark } : drawDeclined(mirror)) };
    case "spectators":
      return { ...mirror, spectators: message.count };
    default:
      return mirror;
  }
}

/**
 * The mirror with its running clock held, for when the server does not answer. A server that is
 * down runs no clock, and one that is up will say what they read.
 * @param {Mirror} mirror
 * @param {number} now
 * @returns {Mirror}
 */
export function holdClocks(mirror, now) {
  if (!mirror.clocks?.running) return mirror;
  return { ...mirror, clocks: { ...stopped(mirror.clocks, now), held: true } };
}

/**
 * The cells that the side to move may play.
 * @param {Mirror} mirror
 */
export function legalCells({ legal, board }) {
  return legal ?? board.flatMap((mark, cell) => (mark ? [] : [cell]));
}

/**
 * The opponent's absence, or for a spectator either player's: the one with a deadline, if any. It
 * counts down in a round, and before the start of a tournament's match. In a slow game being away
 * is normal, and only leaving counts.
 * @param {Mirror} mirror
 * @returns {Absence | null}
 */
export function absenceIn({ you, absences, status, match, settings }) {
  const others = you ? [absences[other(you)]] : [absences.X, absences.O];
  const away = others.filter((one) => (settings.correspondence ? one?.left : one));
  const absence = away.find((one) => one?.deadline) ?? away[0] ?? null;
  const counting = status === "playing" || (status === "waiting" && match !== null);
  return absence && !counting ? { ...absence, deadline: null } : absence;
}

/**
 * What a move changes about draws: it declines the other's offer, and allows the mover a new one.
 * @param {Mirror} mirror
 * @param {Mark} mover
 */
function drawOfferAfterMove(mirror, mover) {
  const after = mirror.drawOffer === other(mover) ? drawDeclined(mirror) : {};
  return mover === mirror.you ? { ...after, mayOfferDraw: true } : after;
}

/**
 * What changes when a draw offer is declined: its maker must move before offering again.
 * @param {Mirror} mirror
 */
function drawDeclined({ drawOffer, mayOfferDraw, you }) {
  return { drawOffer: null, mayOfferDraw: mayOfferDraw && drawOffer !== you };
}

/**
 * A player's absence, or null if they are here.
 * @param {Mark} mark
 * @param {Pick<Player, "online" | "left" | "grace">} player
 * @param {number} now
 * @returns {Absence | null}
 */
function absenceOf(mark, { online, left, grace }, now) {
  if (online && !left) return null;
  return { mark, left, deadline: grace === null ? null : now + grace * 1000 };
}

/**
 * The absences, with the deadlines that a message gives them.
 * @param {Mirror["absences"]} absences
 * @param {Partial<Record<Mark, number>> | null | undefined} graces
 * @param {number} now
 */
function withGraces(absences, graces, now) {
  const renewed = (/** @type {Mark} */ mark) =>
    absences[mark] &&
    absenceOf(
      mark,
      { online: false, left: absences[mark].left, grace: graces?.[mark] ?? null },
      now,
    );
  return { X: renewed("X"), O: renewed("O") };
}

/**
 * A tournament match's state, with its countdown as a deadline.
 * @param {MatchState | null} state
 * @param {number} now
 * @returns {Match | null}
 */
function matchOf(state, now) {
  if (!state) return null;
  const { nextRoundIn, ...match } = state;
  return { ...match, nextRoundAt: nextRoundIn === null ? null : now + nextRoundIn * 1000 };
}

/**
 * The clocks of a message, with the time at which they were read.
 * @param {Clocks | null | undefined} clock
 * @param {number} now
 * @returns {ClockReading | null}
 */
function clocksOf(clock, now) {
  if (!clock) return null;
  return { seconds: { X: clock.X, O: clock.O }, readAt: now, running: clock.running };
}

/**
 * The clocks, stopped at this moment.
 * @param {ClockReading} clocks
 * @param {number} now
 * @returns {ClockReading}
 */
function stopped(clocks, now) {
  const [X, O] = [secondsLeft(clocks, "X", now), secondsLeft(clocks, "O", now)];
  return { seconds: { X, O }, readAt: now, running: null };
}
