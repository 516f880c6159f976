/** Names for the parts of the generated wire types that have no name of their own. */

/** @import { ClientMessage, MatchState, Review, Settings, TournamentOverview } from "./wire.d.ts" */

/** @typedef {Settings["variant"]} Variant */

/**
 * Which game is played. Only a custom board has a size to give.
 * @typedef {Pick<Settings, "variant" | "rows" | "columns" | "line">} BoardChoice
 */

/** @typedef {NonNullable<MatchState["reason"]>} MatchReason Why a match ended. */

/** @typedef {NonNullable<Review["moves"][number]["why"]>} MistakeKind */

/** @typedef {Extract<ClientMessage, {type: "react"}>["emoji"]} Emoji A reaction. */

/** @typedef {TournamentOverview["format"]} Format */

/**
 * What every view of a tournament holds.
 * @typedef {Omit<TournamentOverview, "standings" | "matches" | "bracket">} Tournament
 */
