/**
 * The wording that most screens share. A module that comes with the menu imports from the files in
 * `strings/` instead, so that the first load has no wording for games. So do history and tournaments.
 */

export * from "./strings/account.js";
export * from "./strings/common.js";
export * from "./strings/game.js";
export * from "./strings/lobby.js";
export * from "./strings/menu.js";
export * from "./strings/variants.js";
