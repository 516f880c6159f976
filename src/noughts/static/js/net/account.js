/** The routes for names and accounts. Each rejects with a `RequestError`. */

/** @import { Credentials, Identity, PasswordChange } from "./wire.d.ts" */

import { request } from "./api.js";

export const EXPORT_PATH = "api/me/export";

/**
 * Who this browser is: an account, or a guest who may have a name.
 * @returns {Promise<Identity>}
 */
export function fetchMe() {
  return request("api/me");
}

/**
 * Sets a guest's display name.
 * @param {string} name
 * @returns {Promise<Identity>}
 */
export function nameGuest(name) {
  return request("api/me", { name }, "PATCH");
}

/**
 * Creates an account, and signs in to it.
 * @param {Credentials} credentials
 */
export function signUp(credentials) {
  return request("api/accounts", credentials);
}

/**
 * Signs in to an account.
 * @param {Credentials} credentials
 */
export function signIn(credentials) {
  return request("api/session", credentials);
}

/** Signs this browser out. */
export function signOut() {
  return request("api/session", {}, "DELETE");
}

/**
 * Changes the account's password.
 * @param {PasswordChange} change
 */
export function changePassword(change) {
  return request("api/me/password", change);
}

/**
 * Deletes this player and their data.
 * @param {string} [password] A guest has none.
 */
export function deleteMe(password) {
  return request("api/me", { password }, "DELETE");
}
