/**
 * The socket to the server, which reconnects by itself. It is a WebSocket, or where those are
 * blocked, a `PollingSocket`.
 *
 * A socket can look open long after its network has gone, so whatever is sent must be followed by
 * some message soon, or the socket is replaced. That time-out is counted in ticks of a timer, not
 * by a clock: a frozen or throttled page gets few ticks, so its own sleep is never mistaken for a
 * silent server.
 */

/** @import { ClientMessage, ServerMessage } from "../wire.d.ts" */

import { noteRefusal } from "../access.js";
import { PollingSocket } from "./polling-socket.js";
import { openWebSocket, preferPollingUnlessSocketWorks, prefersPolling } from "./transport.js";

const TICK_MS = 1000;
const TICKS_TO_UPGRADE = 3;
const TICKS_TO_OPEN_POLLING = 8;
const TICKS_TO_ANSWER = 4;
const TICKS_BETWEEN_PINGS = 15;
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

/** One socket after another, for as long as the signal lasts. */
export class Connection {
  #listener;
  /** @type {WebSocket | PollingSocket | null} */
  #socket = null;
  /** @type {WebSocket | PollingSocket | null} Open, but ignored, until the new one has a message. */
  #previousSocket = null;
  /** @type {number | null} Ticks left before the socket is replaced, while a message is due. */
  #ticksToTimeout = null;
  #hasHadMessage = false;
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
   * Sends a message if the socket is open. Nothing is queued: on `opened`, the caller sends again
   * whatever still matters.
   * @param {ClientMessage} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#ticksToTimeout ??= TICKS_TO_ANSWER;
  }

  /**
   * Replaces the socket, as a new sign-in must: a socket keeps the identity that it opened with.
   * The two overlap, so the server never sees the player go offline.
   */
  renew() {
    const old = this.#detach();
    this.#open();
    this.#previousSocket = old;
  }

  #open(polling = prefersPolling()) {
    this.#discard();
    const socket = polling ? new PollingSocket() : openWebSocket();
    this.#socket = socket;
    this.#hasHadMessage = false;
    this.#ticksToTimeout = polling ? TICKS_TO_OPEN_POLLING : TICKS_TO_UPGRADE;
    socket.onopen = () => {
      this.#ticksToTimeout = null;
      this.#listener.opened();
    };
    socket.onmessage = (/** @type {{data: string}} */ event) => {
      if (polling && !this.#hasHadMessage) {
        preferPollingUnlessSocketWorks(() => this.#socket === socket && this.renew());
      }
      this.#hasHadMessage = true;
      this.#ticksToTimeout = null;
      this.#quietTicks = 0;
      this.#failures = 0;
      this.#closePreviousSocket();
      const message = JSON.parse(event.data);
      this.#listener.received(message);
      if (message.type === "error") noteRefusal(message.code);
    };
    socket.onclose = (/** @type {{code: number}} */ { code }) => this.#retry(code === SIGNED_OUT);
  }

  #retry(signedOut = false) {
    // The server is away, or else WebSockets are blocked. Polling shows which.
    const wasSilent = this.#socket instanceof WebSocket && !this.#hasHadMessage;
    if (wasSilent && !signedOut) return this.#open(true);
    this.#discard();
    const ceiling = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // The jitter spreads out the crowd that comes back after a restart.
    this.#retryTimer = setTimeout(() => this.#open(), ceiling * (0.5 + Math.random() / 2));
    this.#listener.lost(signedOut);
  }

  /** Closes the socket without waiting, since on a dead network a close takes minutes. */
  #discard() {
    this.#detach()?.close();
    this.#closePreviousSocket();
  }

  /** Stops listening to the socket, and returns it still open. */
  #detach() {
    clearTimeout(this.#retryTimer);
    const socket = this.#socket;
    this.#socket = null;
    this.#ticksToTimeout = null;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    return socket;
  }

  #closePreviousSocket() {
    this.#previousSocket?.close();
    this.#previousSocket = null;
  }

  /** Tests the connection now: pings an open socket, or opens one. */
  #check() {
    if (this.#socket) this.send({ type: "ping" });
    else this.#open();
  }

  #tick() {
    // The wall clock is the one that keeps running while a device sleeps.
    const slept = Date.now() - this.#lastTickAt > SLEPT_AFTER_MS;
    this.#lastTickAt = Date.now();
    if (this.#ticksToTimeout !== null) {
      if (--this.#ticksToTimeout === 0) this.#retry();
    } else if (slept || (this.#socket && ++this.#quietTicks >= TICKS_BETWEEN_PINGS)) {
      this.#check();
    }
  }
}
