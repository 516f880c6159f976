/**
 * This browser's Web Push subscription. While notifications are on, `push` in the device's storage
 * says whose they are: `{account}`, which is a name, or null for a guest.
 */

/* eslint-disable -- `browserObstacle` tests for the Push API, which Safari 15 lacks */

/** @import { PushKey } from "../net/wire.d.ts" */

import { isCookielessFrame } from "../net/access.js";
import { fetchMe } from "../net/account.js";
import { RequestError, request } from "../net/api.js";
import { activeWorker } from "../offline.js";
import { deviceStorage } from "../storage.js";
import { t } from "../wording/messages.js";
import {
  closeNotifications,
  isInstalled,
  reportWindow,
  workerRegistration,
} from "./notifications.js";

/** @typedef {"insecure" | "framed" | "not-installed" | "unsupported" | "blocked"} BrowserObstacle */
/** @typedef {"on" | "off" | "server-off" | "unreachable" | BrowserObstacle} PushState */

/** Fires "change" when `pushState` may have a new answer. */
export const pushEvents = new EventTarget();

/** Each page sends the subscription once, in case the server has lost it or has a new key. */
let wasSent = false;
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
/** @type {string | undefined} */
let serverKey;

/**
 * Whether notifications are on, could be, or why they cannot.
 * @returns {Promise<PushState>}
 */
export async function pushState() {
  const obstacle = browserObstacle();
  // They can be turned off with no server.
  if (!obstacle && deviceStorage.read("push") && Notification.permission === "granted") return "on";
  try {
    await fetchKey();
  } catch (error) {
    const isOff = error instanceof RequestError && error.cause === "push-off";
    return isOff ? "server-off" : "unreachable";
  }
  return obstacle ?? "off";
}

/**
 * Asks for the browser's permission, and subscribes. Call it straight from a tap.
 * @returns {Promise<string | null>} Null if notifications are now on, or else a sentence on why not.
 */
export async function turnPushOn() {
  try {
    if ((await Notification.requestPermission()) !== "granted") return t("alerts.push.notAllowed");
    await inTurn(async () => subscribe(await fetchAccount()));
    return null;
  } catch (error) {
    return error instanceof RequestError ? error.message : t("alerts.push.failed");
  } finally {
    emitChange();
  }
}

/** Turns notifications off at the player's request, after which they are not offered again. */
export function turnPushOff() {
  deviceStorage.write("push-declined", true);
  return inTurn(async () => {
    const ended = await unsubscribe();
    // If the server misses this, the push service tells it at the next notice.
    if (ended) await request("api/me/push", ended, "DELETE").catch(() => {});
  });
}

/** Ends the notifications of a player who has left, so that the next one is asked afresh. */
export function forgetPush() {
  deviceStorage.write("push-declined", null);
  return inTurn(unsubscribe);
}

/** Gives the subscription, if there is one, to the player who has just signed in. */
export function renewPush() {
  wasSent = false;
  keepSubscribed();
}

/** Sends the subscription if this page has not yet. Each screen calls it, so a failure is retried. */
export function keepSubscribed() {
  reportWindow();
  inTurn(checkSubscription).catch(() => {});
}

/** Sends the subscription again, or ends it if its player or the browser's permission has gone. */
async function checkSubscription() {
  if (wasSent || !deviceStorage.read("push")) return;
  const account = await fetchAccount();
  const saved = deviceStorage.read("push");
  if (!saved) return; // Another tab has ended it meanwhile.
  // A guest who signs in is the same person, but whoever follows an account is not.
  const hasLeft = saved.account !== null && saved.account !== account;
  const isPossible = !browserObstacle() && Notification.permission === "granted";
  if (hasLeft || !isPossible) await unsubscribe();
  else await subscribe(account);
}

/**
 * Subscribes under the server's present key, and gives the server the subscription.
 * @param {string | null} account
 */
async function subscribe(account) {
  const [key, registration] = await Promise.all([fetchKey(), activeWorker()]);
  const manager = registration.pushManager;
  const old = await manager.getSubscription();
  // A browser refuses a new key while it has a subscription under another.
  if (old && !hasKey(old, key)) await old.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  await request("api/me/push", (await manager.subscribe(options)).toJSON(), "PUT");
  wasSent = true;
  deviceStorage.write("push", { account });
  reportWindow();
}

/**
 * Ends the subscription in the browser, and closes its notifications.
 * @returns {Promise<PushSubscriptionJSON | undefined>} What it was, if there was one.
 */
async function unsubscribe() {
  deviceStorage.write("push", null);
  emitChange();
  const registration = await workerRegistration();
  if (!registration || !("PushManager" in window)) return undefined;
  await closeNotifications();
  const subscription = await registration.pushManager.getSubscription().catch(() => null);
  const ended = subscription?.toJSON();
  await subscription?.unsubscribe().catch(() => {});
  return ended;
}

/**
 * What keeps this browser from getting notifications, if anything.
 * @returns {BrowserObstacle | null}
 */
function browserObstacle() {
  if (!isSecureContext) return "insecure";
  if (isCookielessFrame) return "framed";
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) {
    return Notification.permission === "denied" ? "blocked" : null;
  }
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isIos && !isInstalled() ? "not-installed" : "unsupported";
}

/**
 * Makes a change once those before it are done, so that a slow one cannot undo a later one.
 * @param {() => Promise<unknown>} change
 */
function inTurn(change) {
  lastChange = lastChange.then(change, change);
  return lastChange;
}

/**
 * The server's VAPID public key.
 * @returns {Promise<string>} In base64url, with no padding.
 */
async function fetchKey() {
  serverKey ??= /** @type {PushKey} */ (await request("api/push/key")).key;
  return serverKey;
}

/** The name of the account that is signed in, or null for a guest. */
async function fetchAccount() {
  const { account, name } = await fetchMe();
  return account ? name : null;
}

/**
 * Whether a subscription was made under a key.
 * @param {PushSubscription} subscription
 * @param {string} key
 */
function hasKey({ options }, key) {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

function emitChange() {
  pushEvents.dispatchEvent(new Event("change"));
}
