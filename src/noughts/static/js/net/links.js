/** Game links. Chat apps add punctuation, tracking parameters and capitals, so read leniently. */

/**
 * @param {string} token
 * @param {string} [key] Travels in the fragment, which browsers never send to a server.
 */
export function gamePath(token, key) {
  return key ? `./?token=${token}#key=${key}` : `./?token=${token}`;
}

/** @param {string} name */
export function roomPath(name) {
  return `room?${new URLSearchParams({ name })}`;
}

/**
 * @param {string} code
 * @param {"entrant" | "organiser" | "projector"} [reader]
 */
export function tournamentPath(code, reader = "entrant") {
  return `t/${code}${{ entrant: "", organiser: "/organise", projector: "/screen" }[reader]}`;
}

/**
 * A match is watched from inside its tournament's page, which can then call an entrant away.
 * @param {string} code
 * @param {string} token
 */
export function watchPath(code, token) {
  return `${tournamentPath(code)}?token=${token}`;
}

/**
 * @param {string} search
 * @returns {string | null} Null if the address names no game, though it may name an unknown one.
 */
export function tokenIn(search) {
  const value = new URLSearchParams(search.toLowerCase()).get("token");
  return value === null ? null : (value.match(/[0-9a-z]{1,64}/)?.[0] ?? "");
}

/** @param {string} hash */
export function keyIn(hash) {
  return hash.toLowerCase().match(/^#key=([0-9a-f-]{1,64})/)?.[1] ?? null;
}
