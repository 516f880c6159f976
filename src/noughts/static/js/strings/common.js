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
  signedOut: "You’ve been signed out",
};

export const notices = {
  "room-full": {
    title: "This game is full",
    lead: "Two players already have the seats. Start a game of your own and send the link.",
  },
  expired: {
    title: "This game has expired",
    lead: "It was cancelled, or nobody played for a long time. A new one is a tap away.",
  },
  "not-found": {
    title: "Game not found",
    lead: "The link may be old or cut short. Ask for it again, or start a game of your own.",
  },
  capacity: {
    title: "The server is full",
    lead: "It has no room for another game just now. Try again in a while.",
  },
  "no-page": {
    title: "Page not found",
    lead: "There is nothing at this address, but there is always room for a game.",
  },
};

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
  capacity: "The server is full, or you have too many unfinished games.",
  "rate-limited": "That was a little fast. Try again in a moment.",
  unavailable: "The server is busy. Try again in a moment.",
  unreachable: "Can’t reach the server. Check your connection.",
};

/**
 * The sentence for a refusal's code.
 * @param {string} code
 */
export function refusal(code) {
  return REFUSALS[code] ?? "That didn’t work. Try again.";
}
