/** The wording of the variants. */

/** @import { BoardChoice, Variant } from "../net/protocol.js" */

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

export const variantPicker = {
  title: "Variant",
  rows: "Rows",
  columns: "Columns",
  line: "In a row",
};

export const playInstead = (/** @type {Variant} */ variant) => `Play ${variants[variant].name}`;

export const onlineOnly = (/** @type {BoardChoice} */ { variant }) => ({
  title: `${variants[variant].name} is played online`,
  lead: "Invite a friend to it from the menu, or share this device for one of these.",
});

export const needsServer = (/** @type {BoardChoice} */ { variant }, /** @type {string} */ why) => ({
  title: `${variants[variant].name} needs the server`,
  lead: `${why} Or play one of these, which need none.`,
});
