/** Wording that any screen may need: labels, notices and refusals. */

const APP = "Noughts";

export const common = {
  app: APP,
  tabTitle: (/** @type {string} */ subject) => (subject === APP ? APP : `${subject} · ${APP}`),
  loading: "Loading…",
  connecting: "Connecting…",
  reconnecting: "Connection lost. Reconnecting…",
  menu: "Menu",
  backToMenu: "Back to Menu",
  newOnlineGame: "New Online Game",
  tryAgain: "Try Again",
  close: "Close",
  ownTab: "Open in Its Own Tab",
  signedOut: "You’ve been signed out",
};

/** A `lockedLead` is for somebody who cannot start a game, having given no passphrase. */
export const notices = {
  "room-full": {
    title: "This game is full",
    lead: "Two players already have the seats. Start a game of your own and send the link.",
    lockedLead: "Two players already have the seats.",
  },
  expired: {
    title: "This game has expired",
    lead: "It was cancelled, or nobody played for a long time. A new one is a tap away.",
    lockedLead: "It was cancelled, or nobody played for a long time.",
  },
  "not-found": {
    title: "Game not found",
    lead: "The link may be old or cut short. Ask for it again, or start a game of your own.",
    lockedLead: "The link may be old or cut short. Ask for it again.",
  },
  "player-deleted": {
    title: "This game is closed",
    lead: "A player’s data was deleted, which ended any round in play. Results stay in History.",
  },
  "no-page": {
    title: "Page not found",
    lead: "There is nothing at this address, but there is always room for a game.",
  },
};

/**
 * The notice for a limit that has been reached.
 * @param {string} lead The server's sentence, which names the limit.
 */
export const limitReached = (lead) => ({ title: "No room just now", lead });

export const unreachable = {
  title: "Can’t reach the server",
  lead: "Check your connection, then try again.",
};

/** @type {Record<string, string | undefined>} */
const REFUSALS = {
  "stale-revision": "The board had changed, so that move wasn’t played.",
  "not-your-turn": "It isn’t your turn.",
  "bad-cell": "That square can’t be played.",
  "game-over": "This round is already over.",
  "waiting-for-opponent": "Your opponent isn’t here right now.",
  "nothing-to-undo": "There is no move to take back.",
  "rate-limited": "That was a little fast. Try again in a moment.",
  "passphrase-required": "That needs this server’s passphrase.",
  unavailable: "The server is busy. Try again in a moment.",
  unreachable: "Can’t reach the server. Check your connection.",
};

/**
 * The sentence for a refusal's code.
 * @param {string} code
 * @param {string} [message] The server's own, for a code with many causes, such as `capacity`.
 */
export function refusal(code, message) {
  return REFUSALS[code] ?? message ?? "That didn’t work. Try again.";
}
