/** Gets this tab into its seat, and back into it on every new socket. */

/** @import { ClientMessage, ServerMessage } from "./protocol.js" */

import { Connection } from "./connection.js";
import { forgetKey, keepKeyInTab, recallKey } from "./keys.js";

const BUSY_RETRY_MS = 1000;
const LEAVE_WAIT_MS = 1000;

/** @typedef {"not-found" | "expired" | "room-full"} Denial */

/**
 * @typedef {object} Listener
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} changed One of the seat's public fields has a new value.
 */

export class Seat {
  /** Whether the server has this socket in the seat right now. */
  connected = false;
  /** @type {Denial | null} Why there will be no seat. It is final. */
  denial = null;
  /** The host opened their own invite, and has yet to say which seat this tab is for. */
  undecided;
  /** @type {string | undefined} */
  key;

  #listener;
  #connection;
  #closing = new AbortController();
  #wantsSecond = false;
  #retryTimer = 0;
  /** @type {(() => void) | null} */
  #onLeft = null;

  /**
   * @param {string} token
   * @param {Listener} listener
   * @param {AbortSignal} signal Closes the socket. The seat stays this player's.
   */
  constructor(token, listener, signal) {
    this.token = token;
    this.key = recallKey(token) ?? undefined;
    this.undecided = this.key === undefined;
    this.#listener = listener;
    this.#connection = new Connection(
      {
        opened: () => this.#join(),
        received: (message) => this.#receive(message),
        lost: () => {
          this.connected = false;
          listener.changed();
        },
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
    if (this.#onLeft) return;
    const { token, key } = this;
    this.#connection.send(
      this.#wantsSecond ? { type: "join", token, second: true } : { type: "join", token, key },
    );
  }

  #decide() {
    this.undecided = false;
    if (this.key) keepKeyInTab(this.token, this.key);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (this.#onLeft) {
      if (message.type === "pong") this.#onLeft();
      return;
    }
    if (message.type === "error" && this.#recover(message.code)) return;
    if (message.type === "joined") {
      this.connected = true;
      this.key = message.key;
      this.#wantsSecond = false;
    }
    if ("players" in message && message.players.X && message.players.O) this.#decide();
    this.#listener.received(message);
  }

  /**
   * @param {string} code
   * @returns {boolean} Whether the refusal was about the seat, and needs nothing more.
   */
  #recover(code) {
    switch (code) {
      case "unavailable":
      case "rate-limited":
        // Joining again also brings a snapshot, on which a pending move is sent again.
        clearTimeout(this.#retryTimer);
        this.#retryTimer = setTimeout(() => this.#join(), BUSY_RETRY_MS);
        return !this.connected;
      case "not-seated":
        this.#join();
        return true;
      case "room-full":
        if (!this.#wantsSecond) return this.#deny(code);
        // A friend was quicker, and the host's own seat is still there.
        this.#wantsSecond = false;
        this.#join();
        return true;
      case "not-found":
        if (this.key) forgetKey(this.token, this.key);
        return this.#deny(code);
      case "expired":
        return this.#deny(code);
      default:
        return false;
    }
  }

  /** @param {Denial} denial */
  #deny(denial) {
    this.denial = denial;
    this.#closing.abort();
    this.#listener.changed();
    return true;
  }
}
