/** The router: keeps the address bar and the screen in step, under any path prefix. */

// Read once: the page's <base> is relative, and the address changes under it.
const ROOT = new URL(document.baseURI);

export const MENU = "./";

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
 * Goes to another screen.
 * @param {string} path
 * @param {{replace?: boolean}} [options] Replace the entry when Back should not return to it.
 */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", urlOf(path));
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Changes the address and keeps the screen.
 * @param {string} path
 */
export function rewriteAddress(path) {
  history.replaceState(null, "", urlOf(path));
}

/**
 * Calls `visit` now and after each change of address, aborting the visit before it.
 * @param {(path: string, signal: AbortSignal) => void} visit
 */
export function startRouter(visit) {
  let current = new AbortController();
  const arrive = () => {
    current.abort();
    current = new AbortController();
    visit(location.pathname.slice(ROOT.pathname.length).replace(/\/$/, ""), current.signal);
  };
  addEventListener("popstate", arrive);
  addEventListener("click", followLink);
  arrive();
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
  navigate(link.href);
}
