/** The routes for tournaments. Each call rejects with a `RequestError`. */

/** @import { Extras, Links, MatchReason, Settings } from "./protocol.js" */
/** @import { Mark, Status } from "../play/game.js" */

import { deviceStorage } from "../storage.js";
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
 * @typedef {{players: (string | null)[], winner: 0 | 1 | null, bye: boolean, match: number | null}}
 *   Tie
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
 * @property {{opponents: string[]} | null} next One name, two whose winner it is, or none for a
 *   bye.
 * @property {number} inPlay
 * @property {Pick<Fixture, "token" | "players">[]} watch
 */

/** @typedef {Tournament & Prospects} Place An entrant's. */

/**
 * A typed or pasted tournament code, in capitals, with all but letters and digits removed.
 * @param {string} text
 */
export function normaliseCode(text) {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .slice(0, 64);
}

/**
 * Creates a tournament, and returns its code and the organiser's key.
 * @param {{name: string, format: Format, bestOf: number, settings: Settings}} options
 * @returns {Promise<{code: string, key: string}>}
 */
export function createTournament(options) {
  return request("api/tournaments", options);
}

/**
 * A whole tournament, as anybody may see it.
 * @param {string} code
 * @returns {Promise<Overview>}
 */
export function fetchOverview(code) {
  return request(routeOf(code));
}

/**
 * The link for entering a tournament, and its QR code.
 * @param {string} code
 * @returns {Promise<Links>}
 */
export function fetchJoinLinks(code) {
  return request(routeOf(code, "/links"), { to: "join" });
}

/**
 * The address of one of a tournament's CSV files.
 * @param {string} code
 * @param {"results" | "matches"} sheet
 */
export function csvPath(code, sheet) {
  return routeOf(code, `/${sheet}.csv`);
}

/**
 * Enters a tournament. Safe to repeat if its answer is lost, even after a reload: the nonce is kept
 * until one comes.
 * @param {string} code
 * @param {string} name
 * @returns {Promise<string>} The entrant's key.
 */
export async function enter(code, name) {
  const nonce = unansweredEntry(code)?.nonce ?? newNonce();
  deviceStorage.write("entry", { code, name, nonce });
  try {
    const { key } = await request(routeOf(code, "/entrants"), { name, nonce });
    deviceStorage.write("entry", null);
    return key;
  } catch (error) {
    const refused = error instanceof RequestError && NOT_ENTERED.includes(error.code);
    if (refused) deviceStorage.write("entry", null);
    throw error;
  }
}

/**
 * An entry that was sent to this tournament and got no reply.
 * @param {string} code
 * @returns {{name: string, nonce: string} | null} One that the server may or may not have taken.
 */
export function unansweredEntry(code) {
  const entry = deviceStorage.read("entry");
  return entry?.code === code ? entry : null;
}

/**
 * A tournament as one entrant sees it.
 * @param {string} code
 * @param {string} key
 * @returns {Promise<Place>}
 */
export function fetchEntrantView(code, key) {
  return request(routeOf(code, "/me"), undefined, "GET", key);
}

/**
 * Takes an entrant out of a tournament.
 * @param {string} code
 * @param {string} key
 */
export async function withdraw(code, key) {
  await request(routeOf(code, "/me"), undefined, "DELETE", key);
}

/** The routes that need the organiser's key. */
export class OrganiserApi {
  #code;
  #key;
  #onChange;

  /**
   * @param {string} code
   * @param {string} key
   * @param {(overview: Overview) => void} onChange Called with the outcome of each command.
   */
  constructor(code, key, onChange) {
    this.#code = code;
    this.#key = key;
    this.#onChange = onChange;
  }

  /**
   * Starts, pauses, resumes or ends the tournament.
   * @param {"start" | "pause" | "resume" | "end"} command
   */
  run(command) {
    return this.#command("POST", `/${command}`);
  }

  /**
   * Changes an entrant's nickname.
   * @param {number} entrant
   * @param {string} name
   */
  rename(entrant, name) {
    return this.#command("PATCH", `/entrants/${entrant}`, { name });
  }

  /**
   * Removes an entrant.
   * @param {number} entrant
   */
  remove(entrant) {
    return this.#command("DELETE", `/entrants/${entrant}`);
  }

  /**
   * Gives a match to one of its players.
   * @param {number} match
   * @param {number} winner An entrant's id.
   */
  award(match, winner) {
    return this.#command("POST", `/matches/${match}/award`, { winner });
  }

  /**
   * The link for joining, for the organiser or for one entrant, and its QR code.
   * @param {{to: "join" | "organiser"} | {to: "entrant", entrant: number}} target
   * @returns {Promise<Links>}
   */
  links(target) {
    return request(routeOf(this.#code, "/links"), target, "POST", this.#key);
  }

  /**
   * Sends a command, and passes on the overview that comes back.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async #command(method, path, body) {
    this.#onChange(await request(routeOf(this.#code, path), body, method, this.#key));
  }
}

/**
 * The path of a tournament's route.
 * @param {string} code
 */
function routeOf(code, path = "") {
  return `api/tournaments/${code}${path}`;
}

/** A random id for an entry. A page on plain HTTP has no `crypto.randomUUID`. */
function newNonce() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
