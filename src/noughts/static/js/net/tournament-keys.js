/**
 * This browser's keys to tournaments. They are kept on the device, since a phone may throw a tab
 * away while it is locked, and no account stands in for them.
 */

import { deviceShelf } from "../storage.js";

const MAX_PASSES = 20;

/** @typedef {"organiser" | "entrant"} Role */
/** @typedef {{code: string, role: Role, key: string, name: string, usedAt: number}} Pass */

/** @returns {Pass[]} The last used first. */
export function allPasses() {
  const stored = deviceShelf.read("passes");
  return Array.isArray(stored) ? stored.filter((pass) => typeof pass?.key === "string") : [];
}

/**
 * @param {string} code
 * @param {Role} role
 */
export function recallPass(code, role) {
  return allPasses().find((pass) => pass.code === code && pass.role === role) ?? null;
}

/**
 * @param {{code: string, name: string}} tournament
 * @param {Role} role
 * @param {string} key
 */
export function keepPass({ code, name }, role, key) {
  const others = allPasses().filter((pass) => pass.code !== code || pass.role !== role);
  const passes = [{ code, role, key, name, usedAt: Date.now() }, ...others];
  deviceShelf.write("passes", passes.slice(0, MAX_PASSES));
}

/** @param {(pass: Pass) => boolean} isVoid */
export function forgetPasses(isVoid) {
  const kept = allPasses().filter((pass) => !isVoid(pass));
  deviceShelf.write("passes", kept);
}
