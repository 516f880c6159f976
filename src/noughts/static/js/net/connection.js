/**
 * A socket that mends itself.
 *
 * A socket can look open long after its network has gone, so silence is what counts: whatever is
 * sent must be followed by some message soon. Silence is measured in ticks of a timer, not by a
 * clock. A frozen or throttled page gets few ticks, so time in which it could not listen is never
 * held against the server.
 */

/** @import { ClientMessage, ServerMessage } from "./protocol.js" */

import { urlOf } from "../router.js";

const TICK_MS = 1000;
const TICKS_TO_OPEN = 8;
const TICKS_TO_ANSWER = 4;
const TICKS_BETWEEN_PROBES = 15;
const SLEPT_AFTER_MS = 3 * TICK_MS;

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

const SIGNED_OUT = 4001;

/**
 * @typedef {object} Listener
 * @property {() => void} opened A new socket is ready, and the server knows nothing about it.
 * @property {(message: ServerMessage) => void} received
 * @property {(signedOut: boolean) => void} lost Another socket follows, unless the signal aborts.
 */

export class Connection {
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {WebSocket | null} Kept open, and unheard, until the one after it has an answer. */
  #predecessor = null;
  /** @type {number | null} Ticks left for the server to speak, while it owes us something. */
  #patience = null;
  #quietTicks = 0;
  #lastTickAt = Date.now();
  #failures = 0;
  #retryTimer = 0;

  /**
   * @param {Listener} listener
   * @param {AbortSignal} signal Closes the connection for good.
   */
  constructor(listener, signal) {
    this.#listener = listener;
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    const check = () => this.#check();
    for (const type of ["online", "offline", "focus", "pageshow"]) {
      addEventListener(type, check, { signal });
    }
    for (const type of ["visibilitychange", "resume"]) {
      document.addEventListener(type, check, { signal });
    }
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      this.#discard();
    });
    this.#open();
  }

  /**
   * Nothing is queued: on `opened`, the caller sends again whatever still matters.
   * @param {ClientMessage} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#patience ??= TICKS_TO_ANSWER;
  }

  /**
   * A socket belongs to the sign-in that it opened with, so a new sign-in needs a new socket. The
   * two overlap, and the server never finds the player gone.
   */
  renew() {
    const old = this.#detach();
    this.#open();
    this.#predecessor = old;
  }

  #open() {
    this.#discard();
    const socket = new WebSocket(urlOf("ws").href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#patience = TICKS_TO_OPEN;
    socket.onopen = () => {
      this.#patience = null;
      this.#listener.opened();
    };
    socket.onmessage = (event) => {
      this.#patience = null;
      this.#quietTicks = 0;
      this.#failures = 0;
      this.#closePredecessor();
      this.#listener.received(JSON.parse(event.data));
    };
    socket.onclose = ({ code }) => this.#retry(code === SIGNED_OUT);
  }

  #retry(signedOut = false) {
    this.#discard();
    const ceiling = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // The jitter spreads out the crowd that comes back after a restart.
    this.#retryTimer = setTimeout(() => this.#open(), ceiling * (0.5 + Math.random() / 2));
    this.#listener.lost(signedOut);
  }

  /** Does not wait for the close: on a dead network it takes minutes. */
  #discard() {
    this.#detach()?.close();
    this.#closePredecessor();
  }

  #detach() {
    clearTimeout(this.#retryTimer);
    const socket = this.#socket;
    this.#socket = null;
    this.#patience = null;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    return socket;
  }

  #closePredecessor() {
    this.#predecessor?.close();
    this.#predecessor = null;
  }

  #check() {
    if (this.#socket) this.send({ type: "ping" });
    else this.#open();
  }

  #tick() {
    // The wall clock is the one that keeps running while a device sleeps.
    const slept = Date.now() - this.#lastTickAt > SLEPT_AFTER_MS;
    this.#lastTickAt = Date.now();
    if (this.#patience !== null) {
      if (--this.#patience === 0) this.#retry();
    } else if (slept || (this.#socket && ++this.#quietTicks >= TICKS_BETWEEN_PROBES)) {
      this.#check();
    }
  }
}
