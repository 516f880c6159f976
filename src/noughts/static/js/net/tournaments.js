/** The routes of tournaments, and what they answer. Each call rejects with a `RequestError`. */

/** @import { Extras, Links, MatchReason, Settings } from "./protocol.js" */
/** @import { Mark, Status } from "../play/game.js" */

import { deviceShelf } from "../storage.js";
import { RequestError, request } from "./api.js";

/** Refusals that the server never gives to a nonce that it knows. */
const NOT_ENTERED = ["name-taken", "entries-closed", "tournament-full"];

/** @typedef {"knockout" | "round-robin"} Format */

/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {number} rank
 * @property {number} points
 * @property {number} won
 * @property {number} drawn
 * @property {number} lost
 * @property {boolean} out
 * @property {boolean} removed
 */

/**
 * @typedef {object} Tournament
 * @property {string} code
 * @property {string} name
 * @property {Format} format
 * @property {number} bestOf
 * @property {Settings} settings
 * @property {Status} status
 * @property {number} entrants
 * @property {number} capacity
 * @property {number} stage From 1, and 0 before the start.
 * @property {number} stages
 * @property {boolean} paused
 * @property {boolean} stopped The organiser ended it early.
 * @property {number | null} nextStageIn Seconds.
 * @property {number} countdown The seconds that a player has to come to a match.
 * @property {Standing[]} podium Empty until the end, and after it if nobody has earned a place.
 */

/**
 * @typedef {object} Live
 * @property {(Mark | null)[]} board
 * @property {number} columns
 * @property {number[] | null} line
 * @property {Extras | null} extras
 * @property {0 | 1} x Which player has X.
 * @property {boolean[]} online
 * @property {number | null} countdown Seconds left for a missing player.
 */

/**
 * A match as the tournament lists it. Its pairs are all in the same order.
 * @typedef {object} Fixture
 * @property {number} id
 * @property {number} stage
 * @property {string[]} players
 * @property {number[]} entrants
 * @property {string | null} token
 * @property {Status} status
 * @property {number[]} score
 * @property {0 | 1 | null} winner
 * @property {MatchReason | null} reason
 * @property {Live | null} live
 */

/**
 * A place in a bracket.
 * @typedef {{players: (string | null)[], winner: 0 | 1 | null, bye: boolean, match: number | null}} Tie
 */

/**
 * @typedef {Tournament & {standings: Standing[], matches: Fixture[], bracket: Tie[][] | null}}
 *   Overview
 */

/**
 * @typedef {object} Prospects
 * @property {Standing} you
 * @property {"waiting" | "match" | "bye" | "between" | "out" | "removed" | "finished"} state
 * @property {Fixture | null} match Theirs in this stage, played or not.
 * @property {{opponents: string[]} | null} next One name, two whose winner it is, or none for a bye.
 * @property {number} inPlay
 * @property {Pick<Fixture, "token" | "players">[]} watch
 */

/** @typedef {Tournament & Prospects} Place An entrant's. */

/**
 * People read a code off a wall, and chat apps add to a link, so all but letters and digits go.
 * @param {string} text
 */
export function tidyCode(text) {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .slice(0, 64);
}

/**
 * @param {{name: string, format: Format, bestOf: number, settings: Settings}} plan
 * @returns {Promise<{code: string, key: string}>}
 */
export function createTournament(plan) {
  return request("api/tournaments", plan);
}

/**
 * @param {string} code
 * @returns {Promise<Overview>}
 */
export function fetchOverview(code) {
  return request(routeOf(code));
}

/**
 * @param {string} code
 * @returns {Promise<Links>}
 */
export function fetchJoinLinks(code) {
  return request(routeOf(code, "/links"), { to: "join" });
}

/**
 * @param {string} code
 * @param {"results" | "matches"} sheet
 */
export function csvPath(code, sheet) {
  return routeOf(code, `/${sheet}.csv`);
}

/**
 * Safe to repeat if its answer is lost, even after a reload: the nonce is kept until one comes.
 * @param {string} code
 * @param {string} name
 * @returns {Promise<string>} The entrant's key.
 */
export async function enter(code, name) {
  const nonce = unansweredEntry(code)?.nonce ?? newNonce();
  deviceShelf.write("entry", { code, name, nonce });
  try {
    const { key } = await request(routeOf(code, "/entrants"), { name, nonce });
    deviceShelf.write("entry", null);
    return key;
  } catch (error) {
    const refused = error instanceof RequestError && NOT_ENTERED.includes(error.code);
    if (refused) deviceShelf.write("entry", null);
    throw error;
  }
}

/**
 * @param {string} code
 * @returns {{name: string, nonce: string} | null} One that the server may or may not have taken.
 */
export function unansweredEntry(code) {
  const entry = deviceShelf.read("entry");
  return entry?.code === code ? entry : null;
}

/**
 * @param {string} code
 * @param {string} key
 * @returns {Promise<Place>}
 */
export function fetchPlace(code, key) {
  return request(routeOf(code, "/me"), undefined, "GET", key);
}

/**
 * @param {string} code
 * @param {string} key
 */
export async function withdraw(code, key) {
  await request(routeOf(code, "/me"), undefined, "DELETE", key);
}

/** What the organiser's key can do. */
export class Desk {
  #code;
  #key;
  #onChange;

  /**
   * @param {string} code
   * @param {string} key
   * @param {(overview: Overview) => void} onChange Called with the outcome of each order.
   */
  constructor(code, key, onChange) {
    this.#code = code;
    this.#key = key;
    this.#onChange = onChange;
  }

  /** @param {"start" | "pause" | "resume" | "end"} order */
  run(order) {
    return this.#order("POST", `/${order}`);
  }

  /**
   * @param {number} entrant
   * @param {string} name
   */
  rename(entrant, name) {
    return this.#order("PATCH", `/entrants/${entrant}`, { name });
  }

  /** @param {number} entrant */
  remove(entrant) {
    return this.#order("DELETE", `/entrants/${entrant}`);
  }

  /**
   * @param {number} match
   * @param {number} winner An entrant's id.
   */
  award(match, winner) {
    return this.#order("POST", `/matches/${match}/award`, { winner });
  }

  /**
   * @param {{to: "join" | "organiser"} | {to: "entrant", entrant: number}} target
   * @returns {Promise<Links>}
   */
  links(target) {
    return request(routeOf(this.#code, "/links"), target, "POST", this.#key);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async #order(method, path, body) {
    this.#onChange(await request(routeOf(this.#code, path), body, method, this.#key));
  }
}

/** @param {string} code */
function routeOf(code, path = "") {
  return `api/tournaments/${code}${path}`;
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
function newNonce() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
