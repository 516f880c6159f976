/** The routes for names and accounts. Each rejects with a `RequestError`. */

import { request } from "./api.js";

/** @typedef {{name: string, account: true} | {name: string | null, account: false}} Person */

export const EXPORT_PATH = "api/me/export";

/** @returns {Promise<Person>} */
export function fetchMe() {
  return request("api/me");
}

/**
 * @param {string} name
 * @returns {Promise<Person>}
 */
export function nameGuest(name) {
  return request("api/me", { name }, "PATCH");
}

/** @param {{name: string, password: string}} credentials */
export function signUp(credentials) {
  return request("api/accounts", credentials);
}

/** @param {{name: string, password: string}} credentials */
export function signIn(credentials) {
  return request("api/session", credentials);
}

export function signOut() {
  return request("api/session", {}, "DELETE");
}

/** @param {{current: string, password: string}} change */
export function changePassword(change) {
  return request("api/me/password", change);
}

/** @param {string} [password] A guest has none. */
export function deleteMe(password) {
  return request("api/me", { password }, "DELETE");
}
