/**
 * The service worker's handling of Web Push: it words each notice, shows it, and opens it on a tap.
 * `service-worker.js` imports this script after the catalogue, and shares `worker` and `ROOT`.
 */

/* eslint-disable -- a browser without the Push API fires none of the events that use it */

/** @import { Identity } from "./js/net/wire.d.ts" */

/**
 * What a window last said of itself.
 * @typedef {object} WindowReport
 * @property {string | null} token The player's game that it shows.
 * @property {boolean} reusable Whether a tapped notification may be opened in it.
 */

/** @typedef {{token: string, url: string}} TapTarget */

/** The cache of each window's report. A browser stops an idle worker, so memory would not do. */
const WINDOW_REPORTS = `${ROOT} windows`;

worker.addEventListener("push", (event) => {
  const notice = noticeIn(event);
  // A browser ends the subscription of a site that shows nothing, so nothing may prevent that.
  event.waitUntil(Promise.allSettled([showNotice(notice), updateCount(notice.waiting)]));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTarget(event.notification.data));
});

worker.addEventListener("pushsubscriptionchange", (event) => {
  event.waitUntil(resubscribe());
});

worker.addEventListener("message", (event) => {
  const { source, data } = event;
  if (source && "id" in source) event.waitUntil(saveReport(source.id, data));
});

/**
 * A push's payload. It may come from a later release than this worker's, so nothing is assumed.
 * @param {PushEvent} event
 * @returns {Record<string, any>} Empty if it cannot be read.
 */
function noticeIn(event) {
  try {
    return { ...event.data?.json() };
  } catch {
    return {};
  }
}

/**
 * Shows a notice, in place of any earlier one for its game.
 * @param {Record<string, any>} notice
 */
async function showNotice({ kind, outcome, token, path, opponent }) {
  const { messages, language } = catalogue;
  const title =
    (kind === "result" && messages[`push.results.${text(outcome)}`]) ||
    (messages[`push.titles.${text(kind)}`] ?? messages["push.news"]);
  const tag = text(token) || "unknown";
  await worker.registration.showNotification(
    title,
    /** @type {NotificationOptions} */ ({
      body: bodyFor({
        name: text(opponent?.name),
        account: opponent?.account === true,
        bot: opponent?.bot === true,
      }),
      lang: language,
      dir: messages["language.direction"],
      icon: `${ROOT}static/icons/192.png`,
      tag,
      renotify: true, // Or one that replaces another would arrive in silence.
      data: { token: tag, url: urlInApp(text(path)) },
    }),
  );
}

/**
 * A value if it is a string, and otherwise the empty one.
 * @param {unknown} value
 */
function text(value) {
  return typeof value === "string" ? value : "";
}

/**
 * A notification's second line. A chosen name appears only here, labelled and in quotes.
 * @param {Identity} opponent
 */
function bodyFor({ name, account, bot }) {
  const { messages } = catalogue;
  if (!name) return messages[bot ? "push.opponent.unnamedBot" : "push.tapToOpen"];
  // The name can neither close its quotes, nor start a line, nor reorder the words around it.
  const plain = name
    .replace(/["“-‟″ʺ˝ˮ«»「-』〝-〟＂❝❞]/gu, "'")
    .replace(/[\s\p{Bidi_Control}]+/gu, " ");
  const [asAccount, asGuest] = bot
    ? ["push.opponent.bot", "push.opponent.guestBot"]
    : ["push.opponent.account", "push.opponent.guest"];
  return messages[account ? asAccount : asGuest].replace("{{name}}", () => `\u2068${plain}\u2069`);
}

/**
 * The full address of a path, or the menu's if it leads out of the app.
 * @param {string} path
 */
function urlInApp(path) {
  try {
    const { href } = new URL(path, ROOT);
    return href.startsWith(ROOT) ? href : ROOT;
  } catch {
    return ROOT;
  }
}

/**
 * Sets the app's badge, and has the open windows bring their titles up to date.
 * @param {unknown} waiting
 */
async function updateCount(waiting) {
  for (const window of await worker.clients.matchAll()) window.postMessage({ type: "pushed" });
  if (typeof waiting === "number") await navigator.setAppBadge?.(waiting);
}

/**
 * Opens what was tapped: in the window that shows it, or in one that is free, or in a new one.
 * @param {TapTarget} target
 */
async function openTarget({ token, url }) {
  const windows = await reportedWindows();
  const chosen =
    windows.find((window) => window.token === token) ?? windows.find(({ reusable }) => reusable);
  if (!chosen) {
    await worker.clients.openWindow(url);
    return;
  }
  // The page does the navigating, so that it can ask first if a round is in play.
  chosen.client.postMessage({ type: "tapped", token, url });
  await chosen.client.focus();
}

/**
 * The open windows that have reported, the last to be used first.
 * @returns {Promise<(WindowReport & {client: WindowClient})[]>}
 */
async function reportedWindows() {
  const windows = [];
  // A forced reload leaves a window of ours with no worker in control.
  for (const client of await worker.clients.matchAll({
    type: "window",
    includeUncontrolled: true,
  })) {
    const report = await caches.match(ROOT + client.id, { cacheName: WINDOW_REPORTS });
    if (report) windows.push({ ...(await report.json()), client });
  }
  return windows;
}

/**
 * Keeps a window's report, and drops those of windows that have closed.
 * @param {string} id
 * @param {WindowReport} report
 */
async function saveReport(id, report) {
  const reports = await caches.open(WINDOW_REPORTS);
  await reports.put(ROOT + id, new Response(JSON.stringify(report)));
  for (const { url } of await reports.keys()) {
    if (!(await worker.clients.get(url.slice(ROOT.length)))) await reports.delete(url);
  }
}

/** Replaces a subscription that the browser has ended. If this fails, the next visit does it. */
async function resubscribe() {
  const { key } = await (await fetch(`${ROOT}api/push/key`)).json();
  if (!key) return; // The server has push off.
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await worker.registration.pushManager.subscribe(options);
  await fetch(`${ROOT}api/me/push`, {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(subscription),
  });
}
