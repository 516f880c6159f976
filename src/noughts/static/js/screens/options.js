/** The settings of the games that this player makes: folded away, and remembered. */

/** @import { Settings } from "../net/protocol.js" */

import { deviceShelf } from "../storage.js";
import { options as words } from "../strings.js";
import { html, setText } from "../ui/dom.js";
import { Field, textField } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { rememberedBoard, variantPicker } from "./variant-picker.js";

const LONGEST_CLOCK = 7 * 86400;

/** @type {Record<string, Settings["clock"]>} */
const CLOCKS = {
  "10s": { turn: 10 },
  "30s": { turn: 30 },
  "15+1": { total: 15, increment: 1 },
  "60+2": { total: 60, increment: 2 },
};
/** @type {Record<string, Settings["spectators"]>} */
const SPECTATORS = { yes: true, no: false };

const DEFAULTS = { sides: "host", clock: "none", spectators: "links", seconds: "20" };
const PICKED = /** @type {const} */ (["clock", "sides", "spectators"]);

/** @typedef {typeof DEFAULTS} Choices What the form holds. */

/** @returns {Settings} */
export function rememberedSettings() {
  const { sides, clock, seconds, spectators } = recall();
  return {
    ...rememberedBoard(),
    sides,
    clock: clock === "custom" ? { turn: Number(seconds) } : CLOCKS[clock],
    spectators: SPECTATORS[spectators],
  };
}

export function gameOptions() {
  const variant = variantPicker();
  const remembered = recall();
  const [clock, sides, spectators] = PICKED.map((name) => picker(name, remembered[name]));
  const seconds = textField(words.seconds, {
    name: "seconds",
    inputmode: "numeric",
    value: remembered.seconds,
  });
  const chosen = html("small");
  const element = html(
    "details",
    { class: "options" },
    html("summary", {}, icon("forward"), words.title, chosen),
    ...[clock, seconds, sides, spectators].map((field) => field.element),
  );

  function remember() {
    deviceShelf.write("options", {
      sides: sides.value,
      clock: clock.value,
      spectators: spectators.value,
      seconds: isClockTime(seconds.value) ? seconds.value : recall().seconds,
    });
    draw();
  }

  function draw() {
    seconds.element.hidden = clock.value !== "custom";
    setText(chosen, summarise(recall()));
  }

  /** @returns {Settings | null} Null if the player has just been shown what to mend. */
  function read() {
    if (clock.value === "custom" && !isClockTime(seconds.value)) {
      element.open = true;
      seconds.showError(words.badSeconds(LONGEST_CLOCK));
      seconds.element.scrollIntoView({ block: "nearest" });
      return null;
    }
    // What is on the screen wins over what another tab has chosen since.
    variant.remember();
    remember();
    return rememberedSettings();
  }

  element.addEventListener("input", remember);
  draw();
  return { element: html("div", { class: "folds" }, variant.element, element), read };
}

/**
 * @param {(typeof PICKED)[number]} name
 * @param {string} value
 */
function picker(name, value) {
  const { label, choices } = words[name];
  const items = [...choices].map(([key, text]) => html("option", { value: key }, text));
  const select = html("select", { class: "picker", name }, ...items);
  select.value = value;
  return new Field(label, select);
}

/** @returns {Choices} */
function recall() {
  const stored = deviceShelf.read("options");
  const choices = { ...DEFAULTS };
  for (const name of PICKED) {
    if (words[name].choices.has(stored?.[name])) choices[name] = stored[name];
  }
  if (isClockTime(stored?.seconds)) choices.seconds = stored.seconds;
  return choices;
}

/**
 * What differs from the usual, so that a folded form hides no surprise.
 * @param {Choices} choices
 */
function summarise(choices) {
  const describe = (/** @type {(typeof PICKED)[number]} */ name) =>
    choices[name] === "custom"
      ? words.perMove(Number(choices.seconds))
      : words[name].choices.get(choices[name]);
  return PICKED.filter((name) => choices[name] !== DEFAULTS[name])
    .map(describe)
    .join(" · ");
}

/** @param {unknown} text */
function isClockTime(text) {
  if (typeof text !== "string" || !/^\s*\d+\s*$/.test(text)) return false;
  return Number(text) >= 1 && Number(text) <= LONGEST_CLOCK;
}
