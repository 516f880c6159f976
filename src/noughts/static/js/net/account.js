/** The routes for names and accounts. Each rejects with a `RequestError`. */

/** @import { Credentials, Identity, PasswordChange } from "./wire.d.ts" */

import { urlOf } from "../router.js";
import { RequestError, request } from "./api.js";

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
 * All of this player's data, as a file. There is no time-out, since a history has no bound.
 * @returns {Promise<Blob>}
 */
export async function fetchExport() {
  try {
    const response = await fetch(urlOf("api/me/export"));
    if (!response.ok) throw new RequestError(await response.json());
    return await response.blob();
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError();
  }
}

/**
 * Deletes this player and their data.
 * @param {string} [password] A guest has none.
 */
export function deleteMe(password) {
  return request("api/me", { password }, "DELETE");
}
