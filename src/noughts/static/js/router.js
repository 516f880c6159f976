/** The router: keeps the address bar and the screen in step, under any path prefix. */

// Read once: the page's <base> is relative, and the address changes under it.
const ROOT = new URL(document.baseURI);

export const MENU = "./";

/**
 * What a screen asks, or does, when the player is about to leave it.
 * @typedef {object} LeaveGuard
 * @property {() => boolean} applies Whether to ask just now.
 * @property {(go: () => void) => void} ask It calls `go` once the player may leave.
 */

/** @type {(path: string, signal: AbortSignal) => void} */
let visit;
let currentVisit = new AbortController();
/** @type {LeaveGuard | null} */
let guard = null;
/** How many of the app's entries come before this screen's in the history. Each is its `state`. */
let depth = 0;
let pageWasClicked = false;

/**
 * The full URL of a path.
 * @param {string} path Relative to the app's root.
 */
export function urlOf(path) {
  return new URL(path, ROOT);
}

/** The address as `navigate` takes it, for coming back here later. */
export function currentPath() {
  return (location.pathname.slice(ROOT.pathname.length) || MENU) + location.search;
}

/**
 * Goes to another screen, with no question. For a control that leaves a game, see `requestLeave`.
 * @param {string} path
 * @param {{replace?: boolean}} [options] Replace the entry when Back should not return to it.
 */
export function navigate(path, { replace = false } = {}) {
  if (replace) history.replaceState(depth, "", urlOf(path));
  else history.pushState(++depth, "", urlOf(path));
  arrive();
}

/**
 * Changes the address and keeps the screen.
 * @param {string} path
 */
export function rewriteAddress(path) {
  history.replaceState(depth, "", urlOf(path));
}

/**
 * Has a guard ask before the player leaves the screen.
 * @param {LeaveGuard} screenGuard
 * @param {AbortSignal} signal The screen's.
 */
export function guardLeaving(screenGuard, signal) {
  guard = screenGuard;
  signal.addEventListener("abort", () => {
    if (guard === screenGuard) guard = null;
  });
  putMenuBehind();
}

/**
 * Leaves the screen at the player's request, unless its guard asks and they say no.
 * @param {() => void} go
 */
export function requestLeave(go) {
  if (!guard?.applies()) return go();
  const { signal } = currentVisit;
  guard.ask(() => {
    if (signal.aborted) return;
    guard = null;
    go();
  });
}

/**
 * Starts the router.
 * @param {typeof visit} onVisit Called now and after each change of address. Its signal aborts at
 *   the next change.
 */
export function startRouter(onVisit) {
  visit = onVisit;
  const noteClick = () => {
    pageWasClicked = true;
    putMenuBehind();
  };
  addEventListener("popstate", followHistory);
  addEventListener("click", noteClick, { capture: true });
  addEventListener("click", followLink);
  depth = history.state ?? 0;
  history.replaceState(depth, "");
  arrive();
}

/** Ends the visit to the last address, and begins one to this. */
function arrive() {
  currentVisit.abort();
  currentVisit = new AbortController();
  visit(location.pathname.slice(ROOT.pathname.length).replace(/\/$/, ""), currentVisit.signal);
}

/** Handles Back and Forward. A page cannot refuse them, so for a guard it undoes the step and asks. */
function followHistory() {
  if (history.state === null) {
    // The browser made this entry, for a link that changes only the fragment.
    history.replaceState(++depth, "");
    return arrive();
  }
  const steps = history.state - depth;
  if (steps === 0) return; // The undoing of a step.
  if (guard?.applies()) {
    // A guard may answer at once, and a second step would cancel one that is still under way.
    addEventListener("popstate", () => requestLeave(() => history.go(steps)), { once: true });
    history.go(-steps);
  } else {
    depth = history.state;
    arrive();
  }
}

/**
 * Puts the menu behind a guarded screen that was opened by its link, where Back would otherwise
 * leave the app unasked. It waits for a click, since Back skips entries that were made without one.
 */
function putMenuBehind() {
  if (!guard || depth > 0 || !pageWasClicked) return;
  const here = location.href;
  history.replaceState(0, "", ROOT);
  history.pushState(++depth, "", here);
}

/**
 * Handles a click on a link inside the app, without loading a page.
 * @param {MouseEvent} event
 */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const wantsAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.href.startsWith(ROOT.href) || wantsAnotherTab || link.target || link.download) return;
  event.preventDefault();
  requestLeave(() => navigate(link.href));
}
