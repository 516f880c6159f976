/** The menu's recent opponents. The list's code is loaded only if there are any. */

import { fetchOpponents } from "../../net/opponents.js";
import { html } from "../../ui/dom.js";

/**
 * A section that is hidden while empty, and a function that fetches it again.
 * @param {AbortSignal} signal
 * @param {number} limit How many to show until the player asks for all.
 */
export function recentOpponents(signal, limit) {
  const element = html("section", { hidden: "" });
  /** @type {ReturnType<typeof import("./opponent-list.js").opponentList> | undefined} */
  let draw;
  let requestCount = 0;

  /** A failure keeps the list as it was, since the menu says when the server is away. */
  async function reload() {
    const requestNumber = ++requestCount;
    const opponents = await fetchOpponents().catch(() => null);
    if (opponents?.length) {
      const code = await import("./opponent-list.js").catch(() => null);
      draw ??= code?.opponentList(element, limit, signal);
    }
    if (opponents && requestNumber === requestCount) draw?.(opponents);
  }

  reload();
  return { element, reload };
}
