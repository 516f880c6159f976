/**
 * Checks the catalogues in `src/noughts/locales/`, and writes the types of their keys.
 *
 * It finds keys that nothing uses, and translations whose values or plural forms are wrong. With
 * the types, `tsc` finds keys that are used and undefined, and calls that lack a value.
 */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const PACKAGE = process.argv[2] ?? "src/noughts";
const LOCALES = join(PACKAGE, "locales");
const TYPES = join(PACKAGE, "static/js/wording/keys.d.ts");

const PLURAL = /^(.*?)(_ordinal)?_(zero|one|two|few|many|other)$/;
/** In these forms a language may say the number in words, as Arabic does for two. */
const SMALL_NUMBERS = ["zero", "one", "two"];

/**
 * A message: its text by plural form, or under "" if it has none.
 * @typedef {{type: "plain" | "cardinal" | "ordinal", forms: Map<string, string>}} Message
 */

/**
 * Every text in a group, with its dotted key.
 * @param {object} group
 * @returns {[string, string][]}
 */
function flatten(group, prefix = "") {
  return Object.entries(group).flatMap(([name, entry]) =>
    typeof entry === "string" ? [[prefix + name, entry]] : flatten(entry, `${prefix}${name}.`),
  );
}

/**
 * A language's messages by key. An empty text is one that is not translated yet.
 * @param {string} language
 */
function readCatalogue(language) {
  /** @type {Map<string, Message>} */
  const messages = new Map();
  const texts = flatten(JSON.parse(readFileSync(join(LOCALES, `${language}.json`), "utf8")));
  for (const [name, text] of texts.filter(([, text]) => text)) {
    const [, key = name, ordinal, form = ""] = name.match(PLURAL) ?? [];
    const type = ordinal ? "ordinal" : form ? "cardinal" : "plain";
    const message = messages.get(key) ?? { type, forms: new Map() };
    message.forms.set(form, text);
    messages.set(key, message);
  }
  return messages;
}

/**
 * The names of the values in a text.
 * @param {string} text
 */
function valuesIn(text) {
  return [...text.matchAll(/{{(.*?)}}/g)].map(([, name]) => name);
}

/**
 * The names of the values that a message takes.
 * @param {Message} message
 */
function valuesOf({ type, forms }) {
  return new Set([
    ...[...forms.values()].flatMap(valuesIn),
    ...(type === "plain" ? [] : ["count"]),
  ]);
}

/**
 * What is wrong with one message of a language.
 * @param {string} language
 * @param {Message} message
 * @param {Message | undefined} english
 */
function* problemsOf(language, { forms, type }, english) {
  if (!english) return yield "English has no such key";
  const rules = english.type !== "plain" && new Intl.PluralRules(language, { type: english.type });
  const needed = rules ? rules.resolvedOptions().pluralCategories : [""];
  if (type !== english.type || sorted(forms.keys()) !== sorted(needed)) {
    yield `it has the ${type} forms [${sorted(forms.keys())}], and needs the ${english.type} forms [${sorted(needed)}]`;
  }
  const wanted = new Set([...english.forms.values()].flatMap(valuesIn));
  for (const [form, text] of forms) {
    const found = new Set(valuesIn(text));
    if (rules && !wanted.has("count")) found.delete("count");
    if (rules && wanted.has("count") && isOneNumber(rules, form)) found.add("count");
    if (sorted(found) !== sorted(wanted)) {
      yield `"${text}" has the values [${sorted(found)}], and needs [${sorted(wanted)}]`;
    }
  }
}

/**
 * Whether a form is only for the smallest numbers. Russian's "one" is not: it is also for 21.
 * @param {Intl.PluralRules} rules
 * @param {string} form
 */
function isOneNumber(rules, form) {
  const larger = Array.from({ length: 200 }, (_, index) => rules.select(index + 3));
  return SMALL_NUMBERS.includes(form) && !larger.some((other) => other === form);
}

/** @param {Iterable<string>} names */
function sorted(names) {
  return [...names].sort().join(", ");
}

/**
 * A pattern for each string in the source that could be a key, or the key of a group. In a
 * template, a hole stands for one part of a key.
 */
function keysInSource() {
  const source = readdirSync(PACKAGE, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(js|py|html)$/.test(name))
    .map((name) => readFileSync(join(PACKAGE, name), "utf8"))
    .join("\n");
  const keys = source.matchAll(/(tGroup\(\s*)?["`](\w+\.(?:[\w.-]|\$?{[^{}]*})+)["`]/g);
  return [...keys].map(([, isGroup, key]) => {
    const pattern = key.replace(/\$?{[^{}]*}/g, "*").replaceAll(".", "\\.");
    return new RegExp(`^${pattern.replaceAll("*", "[^.]+")}${isGroup ? "\\.[^.]+" : ""}$`);
  });
}

/**
 * The declarations of each message's values, and of each group that has only plain messages.
 * @param {Map<string, Message>} messages
 */
function declarations(messages) {
  const union = (/** @type {Iterable<string>} */ names) =>
    [...names].map((name) => `"${name}"`).join(" | ") || "never";
  const keys = [...messages.keys()];
  const withValues = new Set([...messages].filter(([, m]) => valuesOf(m).size).map(([key]) => key));
  const groups = [...new Set(keys.map((key) => key.replace(/\.[^.]+$/, "")))].flatMap((group) => {
    const members = keys.filter((key) => key.startsWith(`${group}.`));
    const names = members.map((key) => key.slice(group.length + 1));
    const isPlain = !members.some((key) => withValues.has(key)) && !names.join().includes(".");
    return isPlain ? [`  "${group}": ${union(names)};`] : [];
  });
  return [
    "// Generated from locales/en.json by make types. Do not edit.",
    "export interface Messages {",
    ...[...messages].map(([key, message]) => `  "${key}": ${union(valuesOf(message))};`),
    "}",
    "export interface Groups {",
    ...groups,
    "}\n",
  ].join("\n");
}

const english = readCatalogue("en");
writeFileSync(TYPES, declarations(english));

const used = keysInSource();
const problems = [...english.keys()]
  .filter((key) => !used.some((pattern) => pattern.test(key)))
  .map((key) => `en.json: ${key}: nothing uses it`);
for (const file of readdirSync(LOCALES)) {
  const language = basename(file, ".json");
  for (const [key, message] of readCatalogue(language)) {
    for (const problem of problemsOf(language, message, english.get(key))) {
      problems.push(`${file}: ${key}: ${problem}`);
    }
  }
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
