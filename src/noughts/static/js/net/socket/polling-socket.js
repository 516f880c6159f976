/** A stand-in for a WebSocket that uses long polling, for networks that block the real thing. */

/** @import { OpenedConnection, Received } from "../wire.d.ts" */

import { urlOf } from "../../router.js";

/** The close code of a WebSocket that was cut off. */
const CUT_OFF = 1006;

/** As much of a WebSocket as `Connection` uses. Any request that fails closes it. */
export class PollingSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;

  #key = "";
  #sentCount = 0;
  /** @type {Promise<unknown>} Messages go one at a time, so that none overtakes another. */
  #lastSend = Promise.resolve();
  #closing = new AbortController();

  constructor() {
    // A browser closes a WebSocket with its page, and the opponent is told at once.
    addEventListener("pagehide", () => this.#tellServerClosed(), { signal: this.#closing.signal });
    this.#receive().then(
      (code) => this.#onEnded(code),
      () => this.#onEnded(CUT_OFF),
    );
  }

  /** @param {string} text One message, as JSON. */
  send(text) {
    const body = { number: ++this.#sentCount, message: JSON.parse(text) };
    this.#lastSend = this.#lastSend.then(() => this.#post("/send", body, { keepalive: true }));
    this.#lastSend.catch(() => this.#onEnded(CUT_OFF));
  }

  /** Stops receiving, and closes the connection once what was sent has gone. */
  close() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.#closing.abort();
    this.#lastSend.catch(() => {}).then(() => this.#tellServerClosed());
  }

  /**
   * Opens the connection, and passes on its messages until it ends.
   * @returns {Promise<number>} The server's close code.
   */
  async #receive() {
    const { signal } = this.#closing;
    this.#key = /** @type {OpenedConnection} */ (await this.#post("", {}, { signal })).key;
    this.readyState = WebSocket.OPEN;
    this.onopen?.();
    for (let received = 0; ; ) {
      /** @type {Received} */
      const reply = await this.#post("/receive", { received }, { signal });
      for (const message of reply.messages) {
        // As with a real socket, an error in the listener is logged and ends nothing.
        queueMicrotask(() => this.onmessage?.({ data: JSON.stringify(message) }));
      }
      // eslint-disable-next-line -- it is the reply's own field, and not WebTransport's
      if (reply.closeCode !== null) return reply.closeCode;
      received = reply.received;
    }
  }

  /** @param {number} code */
  #onEnded(code) {
    if (this.readyState === WebSocket.CLOSED) return;
    this.close();
    this.onclose?.({ code });
  }

  /** If this request is lost, the server closes the connection after a while by itself. */
  #tellServerClosed() {
    if (this.#key) this.#post("", {}, { method: "DELETE", keepalive: true }).catch(() => {});
  }

  /**
   * Makes one request, and rejects unless it succeeds.
   * @param {string} path Under `api/connection`.
   * @param {object} body
   * @param {RequestInit} options With `keepalive`, it is made even if the page closes.
   * @returns {Promise<any>}
   */
  async #post(path, body, options) {
    const response = await fetch(urlOf(`api/connection${path}`), {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(this.#key && { Authorization: `Bearer ${this.#key}` }),
      },
      body: JSON.stringify(body),
      ...options,
    });
    if (!response.ok) throw new Error(`The connection's request got ${response.status}`);
    return response.json();
  }
}
