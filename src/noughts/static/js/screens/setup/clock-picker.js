/** The clock setting: one from a list, or any number of seconds a move. */

/** @import { Settings } from "../../net/wire.d.ts" */

import { options as words } from "../../strings.js";
import { pickerField, textField } from "../../ui/form.js";

const LONGEST_CLOCK = 7 * 86400;

/** @type {Record<string, Settings["clock"]>} */
const CLOCKS = {
  "10s": { turn: 10 },
  "30s": { turn: 30 },
  "15+1": { total: 15, increment: 1 },
  "60+2": { total: 60, increment: 2 },
};

/** The list of clocks, and the field for a custom one. */
export class ClockPicker {
  /**
   * @param {Iterable<[string, string]>} choices
   * @param {string} choice
   * @param {string} seconds For a custom clock.
   */
  constructor(choices, choice, seconds) {
    const clock = pickerField({ label: words.clock.label, choices }, "clock", choice);
    const custom = textField(words.seconds, {
      name: "seconds",
      inputmode: "numeric",
      value: seconds,
    });
    const draw = () => custom.element.toggleAttribute("hidden", clock.value !== "custom");
    clock.control.addEventListener("input", draw);
    draw();
    this.clock = clock;
    this.seconds = custom;
  }

  get valid() {
    return this.clock.value !== "custom" || isClockTime(this.seconds.value);
  }

  showError() {
    this.seconds.showError(words.badSeconds(LONGEST_CLOCK));
    this.seconds.element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * The server's clock setting for what the fields hold.
 * @param {string} choice
 * @param {string} seconds
 */
export function clockOf(choice, seconds) {
  return choice === "custom" ? { turn: Number(seconds) } : CLOCKS[choice];
}

/**
 * Whether text is a number of seconds that the server would take.
 * @param {unknown} text
 */
export function isClockTime(text) {
  if (typeof text !== "string" || !/^\s*\d+\s*$/.test(text)) return false;
  return Number(text) >= 1 && Number(text) <= LONGEST_CLOCK;
}
