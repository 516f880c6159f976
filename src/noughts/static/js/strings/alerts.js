/** Wording for sounds and notifications. That of a notification itself is in the service worker. */

export const mute = {
  short: "Mute",
  label: "Mute reactions and sounds",
  hint: "Silences the sound and vibration for your turn and results, and hides others’ reactions.",
  muted: "Reactions and sounds muted",
  unmuted: "Reactions and sounds on",
};

export const pushWords = {
  offer: "Know when it’s your turn",
  accept: "Notify Me",
  decline: "Don’t offer notifications",
  how: "How?",
  on: "Notifications are on",
  notAllowed: "Your browser didn’t allow notifications.",
  failed: "This browser couldn’t set up notifications just now.",
  refused: "This server can’t send notifications to this browser.",
};

/** Why notifications cannot be turned on. */
export const pushObstacles = {
  "server-off": "This server doesn’t send notifications.",
  unreachable: "Notifications can’t be turned on until the server answers.",
  insecure: "Notifications need HTTPS, and this address is plain HTTP.",
  framed: "Notifications need Noughts in its own tab.",
  "not-installed": "For notifications, add Noughts to your Home Screen.",
  unsupported: "This browser can’t get notifications from Noughts.",
  blocked: "Your browser’s settings block notifications from this site.",
};

export const alertSettings = {
  title: "Alerts",
  lead: "These choices are for this browser.",
  push: "Notifications",
  pushHint: "For your turn, a challenge or a result, when you aren’t looking at the game.",
  install:
    "Tap Share, then Add to Home Screen, and turn them on in that app. It needs iOS or iPadOS 16.4 or later.",
  ownCookies:
    "That app keeps its own cookies, so it may not know you. A guest’s games stay here. With an account, sign in here and there to find them in both.",
};
