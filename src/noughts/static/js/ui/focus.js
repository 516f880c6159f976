/** The rule for where focus goes when the control that has it is hidden or removed. */

const HIDDEN = "[hidden], dialog:not([open])";
const BOARD_CURSOR = '.game .cell[tabindex="0"]';

/**
 * Starts to look after the focus. Left to the browser, it would fall to the top of the page, and a
 * screen reader would say nothing.
 */
export function keepFocusOnPage() {
  /** @type {HTMLElement[]} What last had the focus, and then its ancestors. */
  let path = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  const observer = new MutationObserver(() => {
    const focused = document.activeElement ?? document.body;
    const isLost = focused === document.body || !isShown(focused);
    if (isLost && path.length > 0 && !isShown(path[0])) focusNear(path.find(isShown));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}

/**
 * Focuses the board of a game, or else the part of the page that held the control. It is
 * never another button, which a second Enter would press.
 * @param {HTMLElement | undefined} container
 */
function focusNear(container) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const surface = /** @type {HTMLElement} */ (document.querySelector("dialog[open]") ?? main);
  const part = container && surface.contains(container) ? container : surface;
  const target = /** @type {HTMLElement} */ (surface.querySelector(BOARD_CURSOR) ?? part);
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/**
 * Whether an element is on the page, and not hidden.
 * @param {Element} element
 */
function isShown(element) {
  return element.isConnected && element.closest(HIDDEN) === null;
}
