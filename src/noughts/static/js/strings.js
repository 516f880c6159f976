/**
 * The wording that the player reads or hears. The menu loads all of this, so the history and
 * tournament screens import their own, from `strings/history.js` and `strings/tournament/`.
 */

export * from "./strings/account.js";
export * from "./strings/common.js";
export * from "./strings/game.js";
export * from "./strings/lobby.js";
export * from "./strings/menu.js";
export * from "./strings/variants.js";
