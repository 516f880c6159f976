/** The routes for tournaments. Each call rejects with a `RequestError`. */

/**
 * @import { CreateTournament, CreatedEntrant, CreatedTournament, EntrantOverview, Moderation,
 *   RoundPage, ShareLink, TournamentLinkRequest, TournamentOverview } from "./wire.d.ts"
 */

import { deviceStorage } from "../storage.js";
import { newNonce, RequestError, request } from "./api.js";

/** Refusals that the server never gives to a nonce that it knows. */
const NOT_ENTERED = ["name-taken", "entries-closed", "tournament-full", "not-allowed"];
/** The zeros of the Arabic-Indic digits, of their Persian and Urdu forms, and of Devanagari. */
const ZEROS = [0x660, 0x6f0, 0x966];

/**
 * A typed or pasted tournament code, in ASCII capitals and digits, with all else removed.
 * Full-width characters and the digits of other keyboards are converted.
 * @param {string} text
 */
export function normaliseCode(text) {
  return text
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, asciiDigit)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .slice(0, 64);
}

/**
 * A digit of one of the scripts in `ZEROS` as 0 to 9. Any other is returned as it is.
 * @param {string} digit
 */
function asciiDigit(digit) {
  const values = ZEROS.map((zero) => digit.charCodeAt(0) - zero);
  return `${values.find((value) => value >= 0 && value <= 9) ?? digit}`;
}

/**
 * Creates a tournament, and returns its code and the organiser's key.
 * @param {CreateTournament} options
 * @returns {Promise<CreatedTournament>}
 */
export function createTournament(options) {
  return request("api/tournaments", options);
}

/**
 * A whole tournament, as anybody may see it.
 * @param {string} code
 * @returns {Promise<TournamentOverview>}
 */
export function fetchOverview(code) {
  return request(routeOf(code));
}

/**
 * A page of an entrant's rounds, newest first.
 * @param {string} code
 * @param {number} entrant
 * @param {string | null} before The `next` of the page before.
 * @returns {Promise<RoundPage>}
 */
export function fetchEntrantRounds(code, entrant, before) {
  return request(routeOf(code, `/entrants/${entrant}/rounds${before ? `?before=${before}` : ""}`));
}

/**
 * The link for entering a tournament, and its QR code.
 * @param {string} code
 * @returns {Promise<ShareLink>}
 */
export function fetchJoinLinks(code) {
  return request(routeOf(code, "/links"), { to: "join" });
}

/**
 * The address of one of a tournament's CSV files, in the form that this reader's spreadsheet opens.
 * @param {string} code
 * @param {"results" | "matches" | "moves"} sheet
 */
export function csvPath(code, sheet) {
  return routeOf(code, `/${sheet}.csv?separator=${listSeparator(navigator.language)}`);
}

/**
 * What a spreadsheet expects between cells. No browser tells, but it is a semicolon where the
 * decimal mark is not a point, and in Switzerland and Liechtenstein.
 * @param {string} language
 */
function listSeparator(language) {
  const hasPoint = (0.5).toLocaleString(language).includes(".");
  return hasPoint && !/-(CH|LI)\b/i.test(language) ? "comma" : "semicolon";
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
    /** @type {CreatedEntrant} */
    const { key } = await request(routeOf(code, "/entrants"), { name, nonce });
    forgetUnansweredEntry();
    return key;
  } catch (error) {
    const refused = error instanceof RequestError && NOT_ENTERED.includes(error.code);
    if (refused) forgetUnansweredEntry();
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

/** Removes the saved entry, whose nonce could fetch its entrant's key. */
export function forgetUnansweredEntry() {
  deviceStorage.write("entry", null);
}

/**
 * A tournament as one entrant sees it.
 * @param {string} code
 * @param {string} key
 * @returns {Promise<EntrantOverview>}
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

/**
 * Starts or ends an entrant's break in an arena.
 * @param {string} code
 * @param {string} key
 * @param {boolean} onBreak
 * @returns {Promise<EntrantOverview>}
 */
export function setBreak(code, key, onBreak) {
  return request(routeOf(code, "/me/break"), undefined, onBreak ? "PUT" : "DELETE", key);
}

/**
 * Has another nickname dealt to an entrant.
 * @param {string} code
 * @param {string} key
 */
export async function rerollNickname(code, key) {
  await request(routeOf(code, "/me/nickname"), {}, "POST", key);
}

/** The routes that need the organiser's key. */
export class OrganiserApi {
  #code;
  #key;
  #onChange;

  /**
   * @param {string} code
   * @param {string} key
   * @param {(overview: TournamentOverview) => void} onChange Called with the outcome of each command.
   */
  constructor(code, key, onChange) {
    this.#code = code;
    this.#key = key;
    this.#onChange = onChange;
  }

  /**
   * Starts, pauses, resumes or ends the tournament, or locks or unlocks its entries.
   * @param {"start" | "pause" | "resume" | "end" | "lock" | "unlock"} command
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
   * Gives an entrant a new key, which shuts out the device that has the old one.
   * @param {number} entrant
   */
  async replaceKey(entrant) {
    await request(routeOf(this.#code, `/entrants/${entrant}/key`), {}, "POST", this.#key);
  }

  /**
   * Removes an entrant.
   * @param {number} entrant
   */
  remove(entrant) {
    return this.#command("DELETE", `/entrants/${entrant}`);
  }

  /**
   * Lets a removed entrant back in.
   * @param {number} entrant
   */
  letBackIn(entrant) {
    return this.#command("DELETE", `/blocks/${entrant}`);
  }

  /**
   * The nicknames that wait for approval, and the removed entrants.
   * @returns {Promise<Moderation>}
   */
  moderation() {
    return request(routeOf(this.#code, "/moderation"), undefined, "GET", this.#key);
  }

  /**
   * Makes the tournament that runs this one again, unless there is one already.
   * @returns {Promise<CreatedTournament>}
   */
  runAgain() {
    return request(routeOf(this.#code, "/again"), {}, "POST", this.#key);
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
   * @param {TournamentLinkRequest & Required<Pick<TournamentLinkRequest, "to">>} target
   * @returns {Promise<ShareLink>}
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
