/** The client's copy of what the server has confirmed, and how each message changes it. */

/** @import { Player, ServerMessage, Snapshot } from "../net/protocol.js" */
/** @import { Absence } from "./game.js" */

import { other } from "./game.js";

/** @typedef {Snapshot & {accepted: boolean, absence: Absence | null}} Mirror */

/**
 * @param {Snapshot} snapshot
 * @param {number} now
 * @returns {Mirror}
 */
export function mirrorOf(snapshot, now) {
  const opponent = snapshot.players[other(snapshot.you)];
  return {
    ...snapshot,
    accepted: opponent !== null,
    absence: opponent && absenceOf(opponent, now),
  };
}

/**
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
      const board = mirror.board.map((content, index) => (index === cell ? mark : content));
      return { ...mirror, board, turn, revision, legal, lastMove: cell };
    }
    case "end": {
      const { winner, line, reason, score } = message;
      const absence = mirror.absence && { ...mirror.absence, deadline: null };
      return { ...mirror, status: "ended", result: winner, line, reason, score, absence };
    }
    case "presence": {
      if (message.mark === mirror.you) return mirror;
      const { online, grace = null } = message;
      const left = !online && Boolean(mirror.absence?.left);
      return { ...mirror, absence: absenceOf({ online, left, grace }, now) };
    }
    case "opponent-left": {
      const status = mirror.status === "playing" ? "ended" : mirror.status;
      return { ...mirror, status, absence: { left: true, deadline: null } };
    }
    default:
      return mirror;
  }
}

/** @param {Mirror} mirror */
export function legalCells({ legal, board }) {
  return legal ?? board.flatMap((mark, cell) => (mark ? [] : [cell]));
}

/**
 * @param {Player} player
 * @param {number} now
 * @returns {Absence | null}
 */
function absenceOf({ online, left, grace }, now) {
  if (online && !left) return null;
  return { left, deadline: grace === null ? null : now + grace * 1000 };
}
