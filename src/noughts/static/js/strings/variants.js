/** The wording of the variants and the paces. */

/** @import { BoardChoice, Variant } from "../net/protocol.js" */
/** @import { Settings } from "../net/wire.d.ts" */

/** @typedef {Partial<Pick<Settings, "clock" | "correspondence">>} Pace */

/** Each game's name, and its rule in one line. */
export const variants = {
  classic: { name: "Classic", rule: "Three in a row wins." },
  misere: { name: "Misère", rule: "Three in a row loses." },
  vanishing: {
    name: "Vanishing",
    rule: "Three in a row wins. Your fourth mark removes your oldest.",
  },
  ultimate: {
    name: "Ultimate",
    rule: "Win three boards in a row. Your square picks their next board.",
  },
  gomoku: { name: "Gomoku", rule: "Five or more in a row wins." },
  custom: { name: "Custom", rule: "Choose the board and the line that wins." },
};

/**
 * A variant's name, or a custom board's size.
 * @param {BoardChoice} board
 */
export function boardName({ variant, rows, columns, line }) {
  return variant === "custom" ? `${rows}×${columns}, ${line} in a row` : variants[variant].name;
}

/**
 * A variant's rule in one line.
 * @param {BoardChoice} board
 */
export function boardRule({ variant, line }) {
  return variant === "custom" ? `${line} or more in a row wins.` : variants[variant].rule;
}

/**
 * A game's pace, such as "Live, 10 s a move" or "3 days a move".
 * @param {Pace} pace
 */
export function paceName({ clock, correspondence }) {
  if (correspondence) return clockName(clock);
  return clock ? `Live, ${clockName(clock)}` : "Live";
}

/**
 * A clock setting, such as "10 s a move" or "1 min, +2 a move".
 * @param {Pace["clock"]} clock
 */
export function clockName(clock) {
  if (!clock) return "No time limit";
  if (clock.turn) return `${duration(clock.turn)} a move`;
  const total = duration(clock.total ?? 0);
  return clock.increment ? `${total}, +${clock.increment} a move` : `${total} a round`;
}

/**
 * A clock setting as the two lines of a small button.
 * @param {Pace["clock"]} clock
 */
export function clockLabel(clock) {
  if (!clock) return ["No", "time limit"];
  if (clock.turn) return [duration(clock.turn), "a move"];
  return [duration(clock.total ?? 0), clock.increment ? `+${clock.increment} a move` : "a round"];
}

/**
 * A length of time, in the largest unit that gives it exactly.
 * @param {number} seconds
 */
function duration(seconds) {
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
  const [unit, length] = units.find(([, size]) => seconds % size === 0) ?? [];
  if (!length) return `${seconds} s`;
  return (seconds / length).toLocaleString("en", { style: "unit", unit });
}

export const variantPicker = {
  title: "Variant",
  rows: "Rows",
  columns: "Columns",
  line: "In a row",
};

export const playInstead = (/** @type {Variant} */ variant) => `Play ${variants[variant].name}`;

export const needsServer = (/** @type {BoardChoice} */ { variant }, /** @type {string} */ why) => ({
  title: `${variants[variant].name} needs the server`,
  lead: `${why} Classic and misère work without it.`,
});
