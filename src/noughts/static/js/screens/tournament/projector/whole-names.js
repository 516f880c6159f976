/** Fits long names on the projector. Cut short, two that start alike would look the same. */

/** A name that would have to shrink further than this goes on two lines. */
const SMALLEST_SCALE = 0.7;
/** Small text is a little wider than its size suggests. */
const MARGIN = 0.96;

/**
 * Redraws part of the page, and then shrinks or wraps each name in it that does not fit.
 * @param {HTMLElement} part
 * @param {() => void} draw It finds the names as they were built, so it can keep those unchanged.
 */
export function drawWithWholeNames(part, draw) {
  for (const name of namesIn(part)) {
    name.removeAttribute("style");
    name.classList.remove("wrapped");
  }
  draw();
  const cutShort = namesIn(part)
    .filter((name) => name.scrollWidth > name.clientWidth)
    .map((name) => ({ name, scale: (MARGIN * name.clientWidth) / name.scrollWidth }));
  for (const { name, scale } of cutShort) {
    if (scale < SMALLEST_SCALE) name.classList.add("wrapped");
    else name.style.fontSize = `${scale}em`;
  }
}

/**
 * The nicknames in an element.
 * @param {HTMLElement} part
 */
function namesIn(part) {
  return /** @type {HTMLElement[]} */ ([...part.querySelectorAll(".nickname")]);
}
