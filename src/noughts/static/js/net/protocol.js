/** The shapes on the wire, as far as this client reads them. */

/** @import { Mark, Result, Score, Status } from "../play/game.js" */
/** @import { Level } from "../play/cpu.js" */

/** @typedef {{name: string | null, account: boolean}} Person */

/** @typedef {"classic" | "misere" | "vanishing" | "ultimate" | "gomoku" | "custom"} Variant */

/**
 * Which game is played. Only a custom board has a size to give.
 * @typedef {object} BoardChoice
 * @property {Variant} variant
 * @property {number | null} [rows]
 * @property {number | null} [columns]
 * @property {number | null} [line]
 */

/**
 * What a player should see, and could not tell from the marks without knowing the rules.
 * @typedef {object} Extras
 * @property {number[]} [fading] Marks that vanish with their owner's next move.
 * @property {number} [vanished] The cell that the last move emptied.
 * @property {(Result | null)[]} [regions] How each small board has ended.
 */

/** @typedef {BoardChoice & Terms} Settings */

/**
 * @typedef {object} Terms
 * @property {Level | null} [cpu]
 * @property {string} [sides]
 * @property {{turn: number} | {total: number, increment: number} | null} [clock]
 * @property {boolean | null} [spectators] Left open, a link admits them and a room does not.
 */

/**
 * Seconds left, as of its message.
 * @typedef {Record<Mark, number> & {running: Mark | null}} Clock
 */

/**
 * @typedef {object} Player
 * @property {string | null} name
 * @property {boolean} account
 * @property {boolean} online
 * @property {boolean} left They walked away or ran out of grace, and have not returned.
 * @property {number | null} grace Seconds left to return, as of this message.
 */

/**
 * @typedef {"score" | "pace" | "lot" | "no-show" | "no-shows" | "left" | "awarded" | "removed"
 *   | "stopped"} MatchReason
 */

/**
 * How a game stands as a match of a tournament.
 * @typedef {object} MatchState
 * @property {string} tournament Its code.
 * @property {number} bestOf
 * @property {boolean} needsWinner
 * @property {Record<Mark, number | null>} pace Average seconds for a move.
 * @property {number | null} nextRoundIn Seconds, as of its message.
 * @property {boolean} over
 * @property {Mark | null} winner
 * @property {MatchReason | null} reason
 */

/**
 * @typedef {object} Snapshot
 * @property {string} token
 * @property {Mark | null} you Null for a spectator.
 * @property {number} rows
 * @property {number} columns
 * @property {(Mark | null)[]} board
 * @property {Mark} turn
 * @property {Status} status
 * @property {number} revision
 * @property {number} round
 * @property {number | null} lastMove
 * @property {number[] | null} legal Null when every empty cell is playable.
 * @property {Extras | null} extras
 * @property {Result | null} result
 * @property {string | null} reason
 * @property {number[] | null} line
 * @property {Score} score
 * @property {Record<Mark, Player | null>} players
 * @property {Settings} settings
 * @property {string | null} room
 * @property {boolean} quick
 * @property {boolean} rated
 * @property {Clock | null} clock
 * @property {number} spectators
 * @property {Mark | null} offer Who has asked for a rated rematch.
 * @property {string | null} roundId Names a round that has a result.
 * @property {MatchState | null} match
 */

/**
 * @typedef {({type: "joined", key: string} & Snapshot)
 *   | ({type: "start" | "state" | "new-round"} & Snapshot)
 *   | {type: "move", cell: number, mark: Mark, turn: Mark, revision: number,
 *      legal: number[] | null, extras?: Extras, clock?: Clock}
 *   | {type: "end", winner: Result, line: number[] | null, reason: string, score: Score,
 *      roundId: string | null, clock?: Clock}
 *   | ({type: "match"} & MatchState)
 *   | {type: "presence", mark: Mark, online: boolean, grace?: number | null}
 *   | {type: "hint", cell: number, revision: number}
 *   | {type: "offer", mark: Mark}
 *   | {type: "reaction", mark: Mark, emoji: string}
 *   | {type: "spectators", count: number}
 *   | {type: "matched", token: string, key: string}
 *   | {type: "opponent-joined" | "opponent-left" | "seeking" | "seek-cancelled" | "pong"}
 *   | {type: "error", code: string, message: string}} ServerMessage
 */

/**
 * @typedef {{type: "join", token: string, key?: string, second?: true}
 *   | {type: "join" | "resume", room: string, settings?: Settings}
 *   | {type: "watch", token: string}
 *   | {type: "move", cell: number, revision: number}
 *   | {type: "react", emoji: string}
 *   | ({type: "seek"} & BoardChoice)
 *   | {type: "new-round" | "hint" | "undo" | "resign" | "leave" | "sync" | "ping"}} ClientMessage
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
 * @property {Person | null} opponent
 * @property {string | null} room
 * @property {Settings} settings
 * @property {number} touchedAt Unix seconds.
 */

/**
 * @typedef {object} LiveGame
 * @property {string} token
 * @property {Record<Mark, Person>} players
 * @property {(Mark | null)[]} board
 * @property {number} columns
 * @property {Settings} settings
 * @property {boolean} rated
 * @property {number} spectators
 */

/**
 * @typedef {object} Links
 * @property {string} link
 * @property {string | null} lanLink
 * @property {string[]} qr Rows of "0" and "1" that encode `lanLink ?? link`.
 */

export {};
