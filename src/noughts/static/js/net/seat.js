/**
 * Gets this tab into its place at a game, and back into it on every new socket. The place is a
 * seat if one is to be had, and otherwise among the spectators.
 */

/** @import { ClientMessage, ServerMessage, Settings } from "./protocol.js" */

import { Connection } from "./connection.js";
import { forgetAllKeys, forgetKey, keepKeyInTab, recallKey } from "./seat-keys.js";

const BUSY_RETRY_MS = 1000;
const LEAVE_WAIT_MS = 1000;

/**
 * A game's link, `paired` if quick match has just handed it out; or a room, and how to make it.
 * @typedef {{token: string, paired?: true} | {room: string, settings: Settings}} Destination
 */

/**
 * @typedef {object} Denial
 * @property {"not-found" | "expired" | "room-full" | "sign-in-required" | "signed-out"
 *   | "capacity" | "bad-message"} code
 * @property {string} [message] The server's own words.
 */

/**
 * @typedef {object} Listener
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} changed One of the seat's public fields has a new value.
 */

export class Seat {
  /** Whether the server has this socket at the game right now. */
  connected = false;
  /** @type {Denial | null} Why there will be no place. It is final. */
  denial = null;
  /** The host opened their own invite, and has yet to say which seat this tab is for. */
  undecided = false;
  /** @type {string | undefined} */
  key;

  #destination;
  #listener;
  #connection;
  #closing = new AbortController();
  #wantsSecond = false;
  /** @type {Denial | null} Why there was no seat, for one who watches instead. */
  #unseated = null;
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
      this.key = recallKey(destination.token) ?? undefined;
      this.undecided = this.key === undefined;
    }
    this.#destination = destination;
    this.#listener = listener;
    this.#connection = new Connection(
      {
        opened: () => this.#join(),
        received: (message) => this.#receive(message),
        lost: (signedOut) => this.#lose(signedOut),
      },
      this.#closing.signal,
    );
    signal.addEventListener("abort", () => this.#closing.abort());
  }

  /** @param {ClientMessage} message Dropped unless `connected`. */
  send(message) {
    if (this.connected) this.#connection.send(message);
  }

  keep() {
    this.#decide();
    this.#listener.changed();
  }

  takeSecond() {
    this.#wantsSecond = true;
    this.#join();
  }

  /** Call after signing in, so that the seat's socket ends when that sign-in does. */
  renew() {
    if (!this.#closing.signal.aborted) this.#connection.renew();
  }

  /** Resolves once the server has acted on it, so that a list of games fetched next is right. */
  async leave() {
    if (this.connected && !this.#onLeft) {
      // A socket's messages are handled in order, so the pong is the receipt.
      this.send({ type: "leave" });
      this.send({ type: "ping" });
      await new Promise((resolve) => {
        this.#onLeft = () => resolve(null);
        setTimeout(resolve, LEAVE_WAIT_MS);
      });
    }
    this.#closing.abort();
  }

  #join() {
    clearTimeout(this.#retryTimer);
    if (!this.#onLeft) this.#connection.send(this.#request());
  }

  /** @returns {ClientMessage} */
  #request() {
    const { key } = this;
    if ("room" in this.#destination) {
      const { room, settings } = this.#destination;
      // Coming back must not make the room again, if it has closed in the meantime.
      return key ? { type: "resume", room } : { type: "join", room, settings };
    }
    const { token } = this.#destination;
    if (this.#unseated) return { type: "watch", token };
    return this.#wantsSecond ? { type: "join", token, second: true } : { type: "join", token, key };
  }

  /** A room's key is never kept: its seats belong to accounts. */
  #decide() {
    this.undecided = false;
    if (this.key && "token" in this.#destination) keepKeyInTab(this.#destination.token, this.key);
  }

  /** @param {boolean} signedOut */
  #lose(signedOut) {
    this.connected = false;
    if (signedOut && !this.#unseated) {
      // Whoever signed out in another tab could not reach the keys in this one.
      forgetAllKeys();
      this.#deny({ code: "signed-out" });
    } else {
      this.#listener.changed();
    }
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (this.#onLeft) {
      if (message.type === "pong") this.#onLeft();
      return;
    }
    if (message.type === "error" && this.#recover(message)) return;
    if (message.type === "joined") {
      this.key = message.key;
      this.#wantsSecond = false;
    }
    if ("players" in message) {
      this.connected = true;
      if (message.players.X && message.players.O) this.#decide();
    }
    this.#listener.received(message);
  }

  /**
   * @param {{code: string, message: string}} error
   * @returns {boolean} Whether the refusal was about the seat, and needs nothing more.
   */
  #recover({ code, message }) {
    const token = "token" in this.#destination ? this.#destination.token : null;
    switch (code) {
      case "rate-limited":
        // From a seat, this is about a reaction or a move, and joining again would add to the rate.
        return this.connected && !this.#wantsSecond ? false : this.#joinSoon();
      case "unavailable":
        // Joining again also brings a snapshot, on which a pending move is sent again.
        this.#joinSoon();
        return !this.connected;
      case "not-seated":
        if (!token && !this.connected) return this.#deny({ code: "expired" });
        this.#join();
        return true;
      case "room-full":
      case "sign-in-required":
        if (!token) return this.#deny({ code });
        // If a friend was quicker to the second seat, the host's own is still there.
        if (!this.#wantsSecond) this.#unseated = { code };
        this.#wantsSecond = false;
        this.#join();
        return true;
      case "no-spectators":
        return this.#deny(this.#unseated ?? { code: "room-full" });
      case "not-found":
        if (token && this.key) forgetKey(token, this.key);
        return this.#deny({ code: token ? code : "expired" });
      case "expired":
        return this.#deny({ code });
      case "capacity":
      case "bad-message":
        return !this.connected && this.#deny(this.#unseated ?? { code, message });
      default:
        return false;
    }
  }

  #joinSoon() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.#join(), BUSY_RETRY_MS);
    return true;
  }

  /** @param {Denial} denial */
  #deny(denial) {
    this.denial = denial;
    this.#closing.abort();
    this.#listener.changed();
    return true;
  }
}
