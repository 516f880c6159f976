/** Joins this tab to an online game, and joins it again on every new socket. */

/** @import { ClientMessage, ErrorBody, ServerMessage, Settings } from "./wire.d.ts" */

import { refusalText } from "../wording/refusals.js";
import { forgetAllSeatKeys, forgetSeatKey, loadSeatKey, saveSeatKeyInTab } from "./seat-keys.js";
import { Connection } from "./socket/connection.js";

const BUSY_RETRY_MS = 1000;
const LEAVE_WAIT_MS = 1000;

/**
 * @typedef {object} GameLink
 * @property {string} token
 * @property {true} [paired] Quick match has just handed it out.
 * @property {string} [key] An entrant's key, used in place of any that is saved.
 * @property {true} [watch] To be a spectator, even with a right to a seat.
 */

/**
 * A game's link; or a room, and how to make it.
 * @typedef {GameLink | {room: string, settings: Settings}} Destination
 */

/**
 * @typedef {object} JoinFailure
 * @property {"not-found" | "expired" | "room-full" | "sign-in-required" | "signed-out"
 *   | "capacity" | "bad-message"} code
 * @property {ErrorBody["cause"]} [cause] The server's exact reason.
 * @property {string} [message] That reason, worded for the player.
 */

/**
 * @typedef {object} Listener
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} changed One of the seat's public fields has a new value.
 */

/** This tab's membership of one game: as a player if a seat is free, or else as a spectator. */
export class Seat {
  /** Whether the server has this socket at the game right now. */
  connected = false;
  /** @type {JoinFailure | null} Why this tab can neither play nor watch. It is final. */
  failure = null;
  /** The host opened their own invite, and has yet to say which seat this tab is for. */
  undecided = false;
  /** @type {string | undefined} */
  key;

  #destination;
  #listener;
  #connection;
  #closing = new AbortController();
  #wantsSecond = false;
  #isMatch = false;
  /** @type {JoinFailure | null} Why there was no seat, for one who watches instead. */
  #whyWatching = null;
  #retryTimer = 0;
  /** @type {(() => void) | null} */
  #onLeft = null;

  /**
   * @param {Destination} destination
   * @param {Listener} listener
   * @param {AbortSignal} signal Closes the socket. The seat stays this player's.
   */
  constructor(destination, listener, signal) {
    if ("token" in destination) {
      if (destination.watch) this.#whyWatching = { code: "room-full" };
      else this.key = destination.key ?? loadSeatKey(destination.token) ?? undefined;
      this.undecided = this.key === undefined;
    }
    this.#destination = destination;
    this.#listener = listener;
    this.#connection = new Connection(
      {
        opened: () => this.#onOpened(),
        received: (message) => this.#receive(message),
        lost: (signedOut) => this.#onLost(signedOut),
      },
      this.#closing.signal,
    );
    signal.addEventListener("abort", () => this.#closing.abort());
    document.addEventListener("visibilitychange", () => this.#sendVisibility(), {
      signal: this.#closing.signal,
    });
  }

  /**
   * Sends a message to the game.
   * @param {ClientMessage} message Dropped unless `connected`.
   */
  send(message) {
    if (this.connected) this.#connection.send(message);
  }

  /** Answers `undecided`: this tab stays in the host's seat. */
  keep() {
    this.#saveSeat();
    this.#listener.changed();
  }

  /** Answers `undecided`: this tab plays the other side. */
  takeSecondSeat() {
    this.#wantsSecond = true;
    this.#join();
  }

  /** Reconnects after a sign-in, so that the seat's socket closes when that sign-in ends. */
  renew() {
    if (!this.#closing.signal.aborted) this.#connection.renew();
  }

  /**
   * Leaves the game. Resolves once the server has acted, so that a list of games fetched next is
   * right.
   * @returns {Promise<boolean>} False if the server did not answer, and may not have heard.
   */
  async leave() {
    let answered = false;
    if (this.connected && !this.failure && !this.#onLeft) {
      // A socket's messages are handled in order, so the pong means that the leave is done.
      this.send({ type: "leave" });
      this.send({ type: "ping" });
      answered = await new Promise((resolve) => {
        this.#onLeft = () => resolve(true);
        setTimeout(resolve, LEAVE_WAIT_MS, false);
      });
    }
    this.#closing.abort();
    return answered;
  }

  #onOpened() {
    // The server takes a new socket to be visible.
    if (document.hidden) this.#sendVisibility();
    this.#join();
  }

  /**
   * Says whether the player can see this page, since only those who cannot are sent a push. It has
   * no answer of its own: that of the `join` or `ping` sent with it shows the socket to be alive.
   */
  #sendVisibility() {
    this.#connection.send({ type: "visibility", hidden: document.hidden });
  }

  #join() {
    clearTimeout(this.#retryTimer);
    if (!this.#onLeft) this.#connection.send(this.#request());
  }

  /**
   * The message that joins this game, given what has happened so far.
   * @returns {ClientMessage}
   */
  #request() {
    const { key } = this;
    if ("room" in this.#destination) {
      const { room, settings } = this.#destination;
      // Coming back must not make the room again, if it has closed in the meantime.
      return key ? { type: "resume", room } : { type: "join", room, settings };
    }
    const { token } = this.#destination;
    if (this.#whyWatching) return { type: "watch", token };
    return this.#wantsSecond ? { type: "join", token, second: true } : { type: "join", token, key };
  }

  /**
   * Settles on this seat and saves its key. A room's seats belong to accounts, and a match's to
   * entrants, so their keys are not saved.
   */
  #saveSeat() {
    this.undecided = false;
    if (this.key && !this.#isMatch && "token" in this.#destination)
      saveSeatKeyInTab(this.#destination.token, this.key);
  }

  /**
   * Handles a lost socket.
   * @param {boolean} signedOut
   */
  #onLost(signedOut) {
    this.connected = false;
    // A spectator has no key, and an entrant's never belonged to the sign-in.
    if (signedOut && !this.#whyWatching && !this.#isMatch) {
      // Whoever signed out in another tab could not reach the keys in this one.
      forgetAllSeatKeys();
      this.#fail({ code: "signed-out" });
    } else {
      this.#listener.changed();
    }
  }

  /**
   * Handles what concerns joining, and passes the rest to the listener.
   * @param {ServerMessage} message
   */
  #receive(message) {
    if (this.#onLeft) {
      if (message.type === "pong") this.#onLeft();
      return;
    }
    if (message.type === "error" && this.#handleRefusal(message)) return;
    if (message.type === "joined") {
      this.key = message.key;
      this.#wantsSecond = false;
    }
    if ("players" in message) {
      this.connected = true;
      this.#isMatch = message.match !== null;
      if (message.players.X && message.players.O) this.#saveSeat();
    }
    this.#listener.received(message);
  }

  /**
   * Reacts to a refusal: joins again, watches instead, or gives up.
   * @param {ErrorBody} error
   * @returns {boolean} Whether the refusal was about the seat, and needs nothing more.
   */
  #handleRefusal(error) {
    const { code, cause } = error;
    const token = "token" in this.#destination ? this.#destination.token : null;
    if (cause === "sign-in-ended") return true; // The server is about to close the socket.
    switch (code) {
      case "rate-limited":
        // From a seat, this is about a reaction or a move, and joining again would add to the rate.
        return this.connected && !this.#wantsSecond ? false : this.#joinSoon();
      case "unavailable":
        // Joining again also brings a snapshot, on which a pending move is sent again.
        this.#joinSoon();
        return !this.connected;
      case "not-seated":
        if (!token && !this.connected) return this.#fail({ code: "expired" });
        this.#join();
        return true;
      case "room-full":
      case "sign-in-required":
        if (!token) return this.#fail({ code });
        // If a friend was quicker to the second seat, the host's own is still there.
        if (!this.#wantsSecond) this.#whyWatching = { code };
        this.#wantsSecond = false;
        this.#join();
        return true;
      case "no-spectators":
        return this.#fail(this.#whyWatching ?? { code: "room-full" });
      case "not-found":
        if (token && this.key) forgetSeatKey(token, this.key);
        return this.#fail({ code: token ? code : "expired", cause });
      case "expired":
        return this.#fail({ code, cause });
      case "capacity":
      case "bad-message":
        return (
          !this.connected &&
          this.#fail(this.#whyWatching ?? { code, cause, message: refusalText(error) })
        );
      default:
        return false;
    }
  }

  #joinSoon() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.#join(), BUSY_RETRY_MS);
    return true;
  }

  /**
   * Gives up on joining, for good.
   * @param {JoinFailure} failure
   */
  #fail(failure) {
    this.failure = failure;
    this.#closing.abort();
    this.#listener.changed();
    return true;
  }
}
