/** The shapes on the wire, as far as this client reads them. */

/** @import { Mark, Result, Score, Status } from "../play/game.js" */

/**
 * @typedef {object} Player
 * @property {boolean} online
 * @property {boolean} left They walked away or ran out of grace, and have not returned.
 * @property {number | null} grace Seconds left to return, as of this message.
 */

/**
 * @typedef {object} Snapshot
 * @property {Mark} you
 * @property {number} rows
 * @property {number} columns
 * @property {(Mark | null)[]} board
 * @property {Mark} turn
 * @property {Status} status
 * @property {number} revision
 * @property {number} round
 * @property {number | null} lastMove
 * @property {number[] | null} legal Null when every empty cell is playable.
 * @property {Result | null} result
 * @property {string | null} reason
 * @property {number[] | null} line
 * @property {Score} score
 * @property {Record<Mark, Player | null>} players
 */

/**
 * @typedef {({type: "joined", key: string} & Snapshot)
 *   | ({type: "start" | "state" | "new-round"} & Snapshot)
 *   | {type: "move", cell: number, mark: Mark, turn: Mark, revision: number,
 *      legal: number[] | null}
 *   | {type: "end", winner: Result, line: number[] | null, reason: string, score: Score}
 *   | {type: "presence", mark: Mark, online: boolean, grace?: number | null}
 *   | {type: "opponent-joined" | "opponent-left" | "pong"}
 *   | {type: "error", code: string}} ServerMessage
 */

/**
 * @typedef {{type: "join", token: string, key?: string, second?: true}
 *   | {type: "move", cell: number, revision: number}
 *   | {type: "new-round" | "leave" | "sync" | "ping"}} ClientMessage
 */

/**
 * @typedef {object} GameSummary
 * @property {string} token
 * @property {string} key
 * @property {Mark} you
 * @property {Status} status
 * @property {Mark} turn
 * @property {boolean} accepted
 * @property {Score} score
 * @property {number} touchedAt Unix seconds.
 */

/**
 * @typedef {object} Links
 * @property {string} link
 * @property {string | null} lanLink
 * @property {string[]} qr Rows of "0" and "1" that encode `lanLink ?? link`.
 */

export {};
