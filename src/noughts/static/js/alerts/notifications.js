/**
 * This window's side of the notifications that the service worker shows. It tells the worker what
 * is on screen, closes what has been seen, and opens what was tapped.
 */

import { currentPath, MENU, navigate, requestLeave } from "../router.js";
import { deviceStorage } from "../storage.js";
import { refreshWaitingCount } from "./waiting-count.js";

/** @type {string | null} */
let shownToken = null;

/**
 * Records which of the player's games this window shows.
 * @param {string | null} token
 */
export function setShownGame(token) {
  if (token === shownToken) return;
  shownToken = token;
  reportWindow();
}

/**
 * Tells the worker what this window shows, and closes that game's notification if it can be seen.
 * The worker has no other way to know: it sees only the address at which a window was loaded, and
 * a frozen one would not answer a question.
 */
export async function reportWindow() {
  if (!deviceStorage.read("push")) return;
  const registration = await workerRegistration();
  // An installed app may have only the one window, which a browser would load afresh unasked.
  const reusable = currentPath() === MENU || isInstalled();
  registration?.active?.postMessage({ token: shownToken, reusable });
  if (shownToken && !document.hidden) await closeNotifications(shownToken);
}

/**
 * Closes notifications.
 * @param {string} [token] One game's. Without it, all.
 */
export async function closeNotifications(token) {
  const registration = await workerRegistration();
  // eslint-disable-next-line -- a browser that lacks it has shown none
  const shown = await registration?.getNotifications?.({ tag: token });
  for (const notification of shown ?? []) notification.close();
}

/** The service worker's registration, if there is one. */
export async function workerRegistration() {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

/** Whether this window is the installed app's. */
export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

/**
 * Handles the worker's word that a notice has come, or that one was tapped.
 * @param {MessageEvent<{type: "pushed"} | {type: "tapped", token: string, url: string}>} event
 */
function onWorkerMessage({ data }) {
  if (data.type === "pushed") refreshWaitingCount();
  else if (data.token !== shownToken && data.url !== location.href) {
    requestLeave(() => navigate(data.url));
  }
}

navigator.serviceWorker?.addEventListener("message", onWorkerMessage);
document.addEventListener("visibilitychange", reportWindow);
