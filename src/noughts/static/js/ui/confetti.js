/** A burst of confetti that removes itself. */

import { html } from "./dom.js";

const PIECES = 70;

/**
 * Throws confetti, unless the player prefers reduced motion.
 * @param {HTMLElement} screen The confetti goes when the screen does, if that is sooner.
 */
export function throwConfetti(screen) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pieces = Array.from({ length: PIECES }, () => {
    const piece = html("i");
    for (const name of ["--aim", "--lift", "--spin"]) {
      piece.style.setProperty(name, Math.random().toFixed(3));
    }
    return piece;
  });
  const burst = html("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
  burst.addEventListener("animationend", (event) => {
    if (event.target === burst) burst.remove();
  });
  screen.append(burst);
}
