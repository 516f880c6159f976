/** The buttons and keys that walk through a round's moves. */

import { button, setEnabled } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../wording/messages.js";

/** @type {{key: string, by: number, label: string, icons: ("back" | "forward")[]}[]} */
const STEPS = [
  { key: "Home", by: -Infinity, label: t("replay.stepper.first"), icons: ["back", "back"] },
  { key: "ArrowLeft", by: -1, label: t("replay.stepper.previous"), icons: ["back"] },
  { key: "ArrowRight", by: 1, label: t("replay.stepper.next"), icons: ["forward"] },
  { key: "End", by: Infinity, label: t("replay.stepper.last"), icons: ["forward", "forward"] },
];

/**
 * The row of step buttons, which also listens for their keys.
 * @param {number} start The position that it starts at.
 * @param {number} last The number of moves.
 * @param {HTMLElement} caption It goes between the buttons.
 * @param {(ply: number) => void} onStep
 * @param {AbortSignal} signal
 */
export function stepper(start, last, caption, onStep, signal) {
  let ply = start;

  const buttons = STEPS.map(({ key, by, label, icons }) => {
    const element = button("secondary", () => goTo(target(by)), ...icons.map(icon));
    element.setAttribute("aria-label", label);
    element.setAttribute("aria-keyshortcuts", key);
    return element;
  });

  /**
   * The position so many moves away, within the round.
   * @param {number} by
   */
  function target(by) {
    return Math.max(0, Math.min(ply + by, last));
  }

  /**
   * Steps to a position.
   * @param {number} chosen
   */
  function goTo(chosen) {
    if (chosen === ply) return;
    ply = chosen;
    enableButtons();
    onStep(ply);
  }

  function enableButtons() {
    for (const [index, { by }] of STEPS.entries()) setEnabled(buttons[index], target(by) !== ply);
  }

  /**
   * Steps for an arrow key, Home or End.
   * @param {KeyboardEvent} event
   */
  function onKey(event) {
    const chosen = STEPS.find(({ key }) => key === event.key);
    // The board's grid, a text box and the browser's Back each have their own use for these keys.
    const taken = event.defaultPrevented || event.target instanceof HTMLInputElement;
    if (!chosen || taken || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(target(chosen.by));
  }

  addEventListener("keydown", onKey, { signal });
  enableButtons();
  const element = html("div", {
    class: "steps",
    role: "group",
    "aria-label": t("replay.stepper.label"),
  });
  element.append(...buttons.slice(0, 2), caption, ...buttons.slice(2));
  return { element, goTo, ply: () => ply };
}
