/** The routes about the server itself. Each rejects with a `RequestError`. */

/** @import { ServerInfo } from "./wire.d.ts" */

import { setAdmitted } from "./access.js";
import { request } from "./api.js";

/**
 * What the host has chosen, and whether this browser is admitted.
 * @returns {Promise<ServerInfo>}
 */
export function fetchServer() {
  return request("api/server");
}

/**
 * Gives a private server its passphrase, which a cookie then stands for.
 * @param {string} passphrase
 */
export async function givePassphrase(passphrase) {
  await request("api/passphrase", { passphrase });
  setAdmitted(true);
}
