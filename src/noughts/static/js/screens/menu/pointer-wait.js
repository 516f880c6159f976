/** Puts off a redraw while the player is pointing, so that a row does not move as it is pressed. */

const REST_MS = 1500;

/**
 * A function that runs a redraw now, or once the pointer has left an element alone for a moment.
 * Only the latest redraw is kept.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @returns {(redraw: () => void, options: {now: boolean}) => void}
 */
export function afterPointerRests(element, signal) {
  let timer = 0;
  /** @type {(() => void) | null} */
  let pending = null;

  function wait() {
    clearTimeout(timer);
    timer = setTimeout(() => (element.matches(":active") ? wait() : release()), REST_MS);
  }

  function release() {
    timer = 0;
    if (!signal.aborted) pending?.();
    pending = null;
  }

  for (const type of ["pointerdown", "pointermove", "touchmove", "wheel"]) {
    element.addEventListener(type, wait, { passive: true });
  }
  return (redraw, { now }) => {
    pending = timer && !now ? redraw : null;
    if (!pending) redraw();
  };
}
