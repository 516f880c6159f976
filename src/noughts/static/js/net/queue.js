/**
 * The quick-match queue. A player is in it only while connected, so each new socket seeks again.
 */

/** @import { ServerMessage } from "./wire.d.ts" */
/** @import { BoardChoice } from "./protocol.js" */

import { Connection } from "./connection.js";

const RETRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(warning: string | null, message?: string) => void} changed With "unreachable" or a
 *   refusal while the player is out of the queue, and null once they are in it.
 * @property {(token: string, key: string) => void} matched The search is over.
 * @property {() => void} displaced Another tab took this player's place. The search is over.
 */

/**
 * Looks for an opponent until one is found or the signal aborts.
 * @param {BoardChoice} board
 * @param {Listener} listener
 * @param {AbortSignal} signal Leaves the queue.
 */
export function joinQueue(board, listener, signal) {
  const closing = new AbortController();
  const connection = new Connection(
    { opened: seek, received, lost: () => listener.changed("unreachable") },
    closing.signal,
  );
  let retryTimer = 0;
  signal.addEventListener("abort", () => closing.abort());

  function seek() {
    clearTimeout(retryTimer);
    connection.send({ type: "seek", ...board });
  }

  /**
   * Handles the server's answers to a search.
   * @param {ServerMessage} message
   */
  function received(message) {
    switch (message.type) {
      case "seeking":
        listener.changed(null);
        break;
      case "matched":
        closing.abort();
        listener.matched(message.token, message.key);
        break;
      case "seek-cancelled":
        // Seeking again unasked would have the two tabs push each other out for ever.
        closing.abort();
        listener.displaced();
        break;
      case "error":
        retryTimer = setTimeout(seek, RETRY_MS);
        listener.changed(message.code, message.message);
    }
  }
}
