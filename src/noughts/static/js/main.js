/** The entry point: which address shows which screen. */

import { keepWaitingCount } from "./alerts/waiting-count.js";
import { isCookielessFrame, isLocked, passphraseEvents } from "./net/access.js";
import { tokenIn } from "./net/links.js";
import { keepOfflineCopy } from "./offline.js";
import { currentPath, navigate, startRouter } from "./router.js";
import * as menu from "./screens/menu/menu.js";
import { showNotice, showUnreachable } from "./screens/notice.js";
import { deviceStorage } from "./storage.js";
import { keepFocusOnPage } from "./ui/focus.js";
import { showLoading } from "./ui/screen.js";
import { ignoreSecondTaps } from "./ui/second-taps.js";

/**
 * A screen. When its signal aborts, it must stop its listeners, timers and sockets.
 * @typedef {{show(signal: AbortSignal): void | Promise<void>}} Screen
 */

/** @type {Screen} */
const NO_PAGE = { show: (signal) => showNotice("no-page", signal) };

/** The pages that a private server shows to anybody, beside a game's own. */
const OPEN_PAGES = /^(about|account|t|t\/.*|replay\/.*)$/i;
/** The pages that are of no use to a browser that cannot be told from any other. */
const COOKIE_PAGES = ["sign-in", "account", "history", "room"];

/**
 * Whether a private server asks for its passphrase before the page at the present address.
 * @param {string} path
 */
function needsPassphrase(path) {
  return path === "" ? tokenIn(location.search) === null : !OPEN_PAGES.test(path);
}

/**
 * Loads a screen other than the menu. Only the menu comes with the page, to keep that load small.
 * @param {string} path Relative to the app's root.
 * @returns {Promise<Screen>}
 */
async function screenAt(path) {
  if (isLocked() && needsPassphrase(path)) {
    return import("./screens/server/passphrase.js");
  }
  if (isCookielessFrame && COOKIE_PAGES.includes(path))
    return import("./screens/server/own-tab.js");
  if (/^replay\/[^/]+$/.test(path)) return import("./screens/history/replay.js");
  if (/^puzzles\/(?!daily$)[^/]+$/.test(path)) {
    return import("./screens/practice/puzzle.js");
  }
  if (/^(tournament$|t$|t\/)/i.test(path)) {
    return (await import("./screens/tournament/routes.js")).screenAt(path) ?? NO_PAGE;
  }
  switch (path) {
    case "":
      return import("./screens/online/link.js");
    case "cpu":
      return import("./screens/local/cpu.js");
    case "two-players":
      return import("./screens/local/two-players.js");
    case "quick":
      return import("./screens/online/quick-match.js");
    case "room":
      return import("./screens/online/room.js");
    case "live":
      return import("./screens/online/live-games.js");
    case "sign-in":
      return import("./screens/account/sign-in.js");
    case "account":
      return import("./screens/account/account.js");
    case "about":
      return import("./screens/server/about.js");
    case "history":
      return import("./screens/history/history.js");
    case "profile":
      return import("./screens/history/profile.js");
    case "leaderboard":
      return import("./screens/history/leaderboard.js");
    case "practice":
      return import("./screens/practice/practice.js");
    case "puzzles/daily":
      return import("./screens/practice/daily.js");
    case "learn/ultimate":
    case "learn/vanishing":
      return import("./screens/practice/learn.js");
    default:
      return NO_PAGE;
  }
}

/**
 * Asks for the passphrase after a refusal. A screen that needs none stays, under a dialog.
 * @param {string} path
 * @param {AbortSignal} signal
 */
function askForPassphrase(path, signal) {
  // A quick match keeps its screen, and takes its game's address.
  if (needsPassphrase(currentPath().startsWith("./") ? "" : path)) {
    return navigate(currentPath(), { replace: true });
  }
  import("./screens/server/passphrase.js").then(
    ({ openPassphraseDialog }) => openPassphraseDialog(signal),
    () => {},
  );
}

ignoreSecondTaps();
keepFocusOnPage();
keepWaitingCount();
startRouter(async (path, signal) => {
  showLoading();
  // A late refusal must not start the card again, and lose what has been typed.
  if (!(isLocked() && needsPassphrase(path))) {
    passphraseEvents.addEventListener("refused", () => askForPassphrase(path, signal), { signal });
  }
  if (deviceStorage.read("passes")) {
    import("./screens/tournament/entrant/match-call.js").then(
      ({ callToMatches }) => callToMatches(path, signal),
      () => {},
    );
  }
  if (deviceStorage.read("push") && !isLocked()) {
    import("./alerts/push.js").then(
      ({ keepSubscribed }) => keepSubscribed(),
      () => {},
    );
  }
  let screen;
  try {
    const isMenu = path === "" && tokenIn(location.search) === null && !isLocked();
    screen = isMenu ? menu : await screenAt(path);
  } catch {
    screen = { show: showUnreachable };
  }
  if (!signal.aborted) await screen.show(signal);
});

if (deviceStorage.read("waiting-rounds")) {
  import("./net/device-rounds.js").then(
    ({ sendWaitingRounds }) => sendWaitingRounds(),
    () => {},
  );
}

addEventListener("load", keepOfflineCopy);
addEventListener("pageshow", ({ persisted }) => {
  // Back has restored the page as it was left, and its player may have signed out since.
  if (persisted) location.reload();
});
