/** The wording of the time on a clock. */

const UNITS = /** @type {const} */ (["day", "hour", "minute"]);

/**
 * Formats for days, hours and minutes, and for a list of them.
 * @param {"narrow" | "long"} style
 */
function formats(style) {
  return {
    units: UNITS.map(
      (unit) => new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: style }),
    ),
    list: new Intl.ListFormat("en", { type: "unit", style }),
  };
}

const [SHOWN, SPOKEN] = [formats("narrow"), formats("long")];

/**
 * A time under an hour, such as "4:05".
 * @param {number} seconds A whole number.
 */
export function shortClock(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * A time of an hour or more, rounded down: as shown ("2d 5h"), and in full for a screen reader.
 * @param {number} seconds
 */
export function longClock(seconds) {
  const minutes = Math.floor(seconds / 60);
  const amounts = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24, minutes % 60];
  const write = (/** @type {typeof SHOWN} */ { units, list }, /** @type {number[]} */ parts) =>
    list.format(parts.flatMap((amount, unit) => (amount ? [units[unit].format(amount)] : [])));
  return {
    shown: write(SHOWN, amounts[0] ? amounts.slice(0, 2) : amounts),
    spoken: write(SPOKEN, amounts),
  };
}
