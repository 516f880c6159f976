/** Every word that the player reads or hears. */

export * from "./strings/account.js";
export * from "./strings/common.js";
export * from "./strings/game.js";
export * from "./strings/history.js";
export * from "./strings/meeting.js";
export * from "./strings/menu.js";
export * from "./strings/variants.js";
