/**
 * The count of games and challenges that wait for this player, in the tab's title and the app's
 * badge. Their tokens are saved, so every tab shows the same count, and a player with no games is
 * known without asking the server.
 */

/** @import { Overview } from "../net/wire.d.ts" */

import { request } from "../net/api.js";
import { deviceStorage } from "../storage.js";
import { setTitleCount } from "../ui/screen.js";

/** An overview is fetched once the last is this old. The menu's own polling keeps it younger. */
const REFRESH_MS = 30_000;

let timer = 0;
/** Goes up with each piece of news, so that a reply which it overtook can be dropped. */
let version = 0;

/** Shows the count, and keeps it fresh on every screen. */
export function keepWaitingCount() {
  const refreshIfPlaying = () => waitingTokens() && refreshWaitingCount();
  document.addEventListener("visibilitychange", () => document.hidden || refreshIfPlaying());
  addEventListener("online", refreshIfPlaying);
  addEventListener("storage", ({ key }) => key === "noughts:waiting" && draw());
  if (waitingTokens()) draw();
  refreshIfPlaying();
}

/**
 * Shows the count from an overview.
 * @param {Overview} overview
 */
export function showWaitingCount({ games, rooms, finished, challenges }) {
  const hasAny = [games, rooms, finished, challenges].some((list) => list.length > 0);
  const waiting = [...games.filter((game) => game.needsYou), ...challenges];
  save(hasAny ? waiting.map(({ token }) => token) : null);
}

/**
 * Corrects the count from the game on screen, whose socket knows sooner than an overview would.
 * @param {string} token
 * @param {boolean} isWaiting
 */
export function setGameWaiting(token, isWaiting) {
  const tokens = waitingTokens();
  if (tokens?.includes(token) === isWaiting) return;
  const others = tokens?.filter((another) => another !== token) ?? [];
  version++;
  deviceStorage.write("waiting", isWaiting ? [...others, token] : others);
  draw();
}

/** Asks the server for the count now. If it does not answer, the last one stays. */
export async function refreshWaitingCount() {
  const asked = ++version;
  const overview = await request("api/me/overview").catch(() => null);
  if (overview && asked === version) showWaitingCount(overview);
  else draw();
}

/** Clears the count, and stops asking for it. */
export function forgetWaitingCount() {
  save(null);
}

/**
 * The tokens of what is waiting.
 * @returns {string[] | null} Null if the player has no games at all.
 */
function waitingTokens() {
  const stored = deviceStorage.read("waiting");
  return Array.isArray(stored) ? stored : null;
}

/**
 * Replaces the whole list, and starts the wait for the next overview again.
 * @param {string[] | null} tokens
 */
function save(tokens) {
  version++;
  clearTimeout(timer);
  timer = 0;
  deviceStorage.write("waiting", tokens);
  draw();
}

/** Sets the title and the badge, and sees that a refresh is due if there is anything to count. */
function draw() {
  const tokens = waitingTokens();
  setTitleCount(tokens?.length ?? 0);
  // eslint-disable-next-line -- only an installed app has a badge, and only in some browsers
  navigator.setAppBadge?.(tokens?.length ?? 0).catch(() => {});
  if (tokens) timer ||= setTimeout(onRefreshDue, REFRESH_MS);
}

function onRefreshDue() {
  timer = 0;
  if (waitingTokens()) refreshWaitingCount();
}
