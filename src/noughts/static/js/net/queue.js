/**
 * The quick-match queue. A player is in it only while connected, so each new socket seeks again.
 */

/** @import { ServerMessage } from "./wire.d.ts" */
/** @import { BoardChoice } from "./protocol.js" */

import { t } from "../wording/messages.js";
import { refusalText } from "../wording/refusals.js";
import { fetchMe } from "./account.js";
import { Connection } from "./socket/connection.js";

const RETRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(warning: string | null) => void} changed With a sentence that says why the player is
 *   out of the queue, and null once they are in it.
 * @property {(token: string, key: string) => void} matched The search is over.
 * @property {() => void} displaced Another tab took this player's place. The search is over.
 * @property {() => void} signedOut The sign-in that began the search has ended, and so has that.
 */

/**
 * Looks for an opponent until one is found or the signal aborts.
 * @param {BoardChoice} board
 * @param {Listener} listener
 * @param {AbortSignal} signal Leaves the queue.
 */
export function joinQueue(board, listener, signal) {
  const closing = new AbortController();
  const connection = new Connection({ opened, received, lost }, closing.signal);
  let retryTimer = 0;
  let wasSignedIn = false;
  signal.addEventListener("abort", () => closing.abort());

  /** A sign-in may have ended while there was no socket, and the new one would be a guest's. */
  async function opened() {
    clearTimeout(retryTimer);
    const me = await fetchMe().catch(() => null);
    if (closing.signal.aborted) return;
    if (!me) {
      retryTimer = setTimeout(opened, RETRY_MS);
      lost(false);
    } else if (wasSignedIn && !me.account) {
      lost(true);
    } else {
      wasSignedIn = me.account;
      seek();
    }
  }

  /**
   * Handles a lost socket.
   * @param {boolean} signedOut
   */
  function lost(signedOut) {
    if (!signedOut) return listener.changed(t("common.unreachable"));
    closing.abort();
    listener.signedOut();
  }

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
        listener.changed(refusalText(message));
    }
  }
}
