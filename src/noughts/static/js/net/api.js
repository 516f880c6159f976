/** The HTTP helper, and the routes for games. Each call rejects with a `RequestError`. */

/**
 * @import { CreatedGame, ErrorBody, ListedGame, LiveGames, Overview, Replay, Settings,
 *   ShareLink } from "./wire.d.ts"
 */
/** @import { Variant } from "./protocol.js" */
/** @import { Ratings } from "../play/game.js" */
/** @import { SolvedPositions } from "../play/solved-positions.js" */

import { urlOf } from "../router.js";
import { t } from "../wording/messages.js";
import { refusalText } from "../wording/refusals.js";
import { noteRefusal } from "./access.js";

const TIMEOUT_MS = 10_000;

/** A request that the server refused, or never answered. Its `message` is for the player. */
export class RequestError extends Error {
  /** @param {ErrorBody} [refusal] The server's reply, if there was one. */
  constructor(refusal) {
    super(refusal?.code ? refusalText(refusal) : t("common.unreachable"));
    const { code, cause, field } = refusal ?? {};
    /** @type {ErrorBody["code"] | "unreachable"} The kind of refusal. */
    this.code = code ?? "unreachable";
    /** The exact reason for it. */
    this.cause = cause;
    /** The part of the request that was at fault, if one was. */
    this.field = field;
  }
}

/**
 * Creates an online game.
 * @param {Settings} settings
 * @returns {Promise<CreatedGame>} The `id` is the host's seat key.
 */
export function createGame(settings) {
  return request("api/games", settings);
}

/**
 * The quick matches in play.
 * @returns {Promise<ListedGame[]>}
 */
export async function fetchLiveGames() {
  /** @type {LiveGames} */
  const { games } = await request("api/live");
  return games;
}

/**
 * Both players' ratings after a round.
 * @param {string} roundId
 * @returns {Promise<Ratings | null>} Null if the round moved no rating.
 */
export async function fetchRatings(roundId) {
  /** @type {Replay} */
  const { players } = await request(`api/rounds/${roundId}`);
  const isRated = players.X.change !== null && players.O.change !== null;
  return isRated ? /** @type {Ratings} */ (players) : null;
}

/**
 * This player's games, rooms and challenges. It is cheap enough to poll.
 * @returns {Promise<Overview>}
 */
export function fetchOverview() {
  return request("api/me/overview");
}

/**
 * Closes a room in which this player has a seat.
 * @param {string} token
 */
export function closeRoom(token) {
  return request(`api/rooms/${token}`, undefined, "DELETE");
}

/**
 * A game's links for sharing, and their QR code.
 * @param {string} token
 * @param {string} [key] With a seat's key, the links are private ones to that seat.
 * @returns {Promise<ShareLink>}
 */
export function fetchLinks(token, key) {
  return request(`api/games/${token}/links`, { key });
}

/**
 * Every position of a small variant, solved.
 * @param {Variant} variant
 * @returns {Promise<SolvedPositions>}
 */
export function fetchSolvedPositions(variant) {
  return request(`${document.body.dataset.files}/tables/${variant}.json`);
}

/**
 * Sends one JSON request to the server.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [method] By default a POST if there is a body, and a GET if not.
 * @param {string} [key] For a route that takes one in place of a cookie.
 * @returns {Promise<any>} The answer's JSON, or null if it has no content.
 */
export async function request(path, body, method = body ? "POST" : "GET", key = "") {
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(urlOf(path), {
      method,
      headers,
      body: JSON.stringify(body),
      signal: timeout.signal,
    });
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok) return answer;
    noteRefusal(answer.code);
    throw new RequestError(answer);
  } catch (error) {
    // A proxy's error page fails to parse, and means the same as no answer.
    throw error instanceof RequestError ? error : new RequestError();
  } finally {
    clearTimeout(timer);
  }
}

/** A random id by which the server knows a repeated request. Plain HTTP has no `randomUUID`. */
export function newNonce() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
