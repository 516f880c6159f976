/**
 * Looks up wording in the catalogue of the page's language. The page loads that before any module,
 * with English already in its gaps.
 */

/** @import { Groups, Messages } from "./keys.d.ts" */

import { formatNumber, LANGUAGE } from "./formats.js";

/**
 * What follows a key: its values by name, if its message has any.
 * @template {keyof Messages} Key
 * @template Value
 * @typedef {[Messages[Key]] extends [never] ? [] : [Record<Messages[Key], Value>]} Values
 */

const CARDINALS = new Intl.PluralRules(LANGUAGE);
const ORDINALS = new Intl.PluralRules(LANGUAGE, { type: "ordinal" });

/**
 * A message, with its values filled in. The one named `count` chooses among plural forms.
 * @template {keyof Messages} Key
 * @param {Key} key
 * @param {Values<Key, string | number>} values
 */
export function t(key, ...values) {
  return fill(key, values[0]).join("");
}

/**
 * A message as an element's children, for values that are elements.
 * @template {keyof Messages} Key
 * @param {Key} key
 * @param {Values<Key, string | number | Node>} values
 */
export function tNodes(key, ...values) {
  return fill(key, values[0]);
}

/**
 * The messages under one key, such as a dialog's title, lead and buttons. None may have values.
 * @template {keyof Groups} Key
 * @param {Key} key
 * @returns {Record<Groups[Key], string>}
 */
export function tGroup(key) {
  const members = Object.entries(catalogue.messages)
    .filter(([name]) => name.startsWith(`${key}.`))
    .map(([name, text]) => [name.slice(key.length + 1), text]);
  return Object.fromEntries(members);
}

/**
 * Text that somebody chose, marked so that it cannot reorder a sentence of the other direction.
 * @param {string} text
 */
export function isolate(text) {
  return `\u2068${text}\u2069`;
}

/**
 * A message in pieces: its own text, and its values.
 * @param {string} key
 * @param {Record<string, string | number | Node>} [values]
 */
function fill(key, values = {}) {
  return template(key, Number(values.count))
    .split(/{{(\w+)}}/)
    .map((piece, index) => (index % 2 ? values[piece] : piece))
    .map((piece) => (typeof piece === "number" ? formatNumber(piece) : piece))
    .filter((piece) => piece !== "");
}

/**
 * A message's text, in the plural form for a count if it has forms.
 * @param {string} key
 * @param {number} count
 */
function template(key, count) {
  const { messages } = catalogue;
  return (
    messages[key] ??
    messages[`${key}_${CARDINALS.select(count)}`] ??
    messages[`${key}_other`] ??
    messages[`${key}_ordinal_${ORDINALS.select(count)}`] ??
    messages[`${key}_ordinal_other`]
  );
}
