/**
 * The guard against the second half of a double tap. The first half often puts another control
 * under the finger, such as Pause in place of Start, and the second half must not press that.
 */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;

/**
 * A press of a finger or a mouse button, and the control that it landed on.
 * @typedef {{x: number, y: number, time: number} & ReturnType<typeof controlAt>} Tap
 */

/** Starts to ignore second taps, all over the page. Keys make no taps, and always get through. */
export function ignoreSecondTaps() {
  /** @type {Tap | null} The last tap that was let through. */
  let first = null;
  let byMouse = false;
  let ignoring = false;

  /**
   * Judges a tap. A finger sends `mousedown` too, and that is what opens a list or focuses a field.
   * @param {MouseEvent} event
   */
  function onMouseDown(event) {
    const { clientX: x, clientY: y, timeStamp: time, detail: clickCount } = event;
    const tap = { x, y, time, ...controlAt(x, y) };
    // The system counts a mouse's double clicks. Not every browser counts a finger's.
    const mayBeDouble = !byMouse || clickCount > 1;
    ignoring = mayBeDouble && first !== null && isDoubleTap(first, tap) && hasChanged(first);
    if (ignoring) cancel(event);
    else first = tap;
  }

  /**
   * Cancels the click that ends an ignored tap. A click from the keyboard has no `detail`.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    if (ignoring && event.detail > 0) cancel(event);
    ignoring = false;
  }

  /**
   * Notes what is tapping, which a mouse event does not say.
   * @param {PointerEvent} event
   */
  function onPointerDown({ pointerType }) {
    byMouse = pointerType !== "touch" && pointerType !== "pen";
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/**
 * Whether two taps are close enough, in time and place, to be one gesture.
 * @param {Tap} first
 * @param {Tap} second
 */
function isDoubleTap(first, second) {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.time - first.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

/**
 * Whether the place of a tap now has another control, or the same one with other words. If not,
 * tapping again is deliberate: one more Undo, or the next cell along.
 * @param {Tap} tap
 */
function hasChanged({ x, y, control, text }) {
  const now = controlAt(x, y);
  return now.control !== control || now.text !== text;
}

/**
 * The control at a point of the window, if there is one, and its words.
 * @param {number} x
 * @param {number} y
 */
function controlAt(x, y) {
  const element = document.elementFromPoint(x, y);
  const control = element?.closest("a, button, input, label, select, summary") ?? null;
  return { control, text: control?.textContent };
}

/**
 * Keeps an event from the page's listeners, and from the browser's own response to it.
 * @param {Event} event
 */
function cancel(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
