/**
 * The Game options panel: the settings for the games that this player creates, saved between
 * visits.
 */

/** @import { Settings } from "../../net/wire.d.ts" */

import { deviceStorage } from "../../storage.js";
import { options as words } from "../../strings.js";
import { html, setText } from "../../ui/dom.js";
import { pickerField } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { ClockPicker, clockOf, isClockTime } from "./clock-picker.js";
import { rememberedBoard, variantPicker } from "./variant-picker.js";

/** @type {Record<string, Settings["spectators"]>} */
const SPECTATORS = { yes: true, no: false };

const DEFAULTS = { sides: "host", clock: "none", spectators: "links", seconds: "20" };
const PICKED = /** @type {const} */ (["clock", "sides", "spectators"]);

/** @typedef {typeof DEFAULTS} Choices What the form holds. */

/**
 * The saved choices, as the server takes them.
 * @returns {Settings}
 */
export function rememberedSettings() {
  const { sides, clock, seconds, spectators } = loadChoices();
  return {
    ...rememberedBoard(),
    sides: /** @type {Settings["sides"]} */ (sides),
    clock: clockOf(clock, seconds),
    spectators: SPECTATORS[spectators],
  };
}

/** The variant picker and the options panel, and a function that reads them. */
export function gameOptions() {
  const variant = variantPicker();
  const remembered = loadChoices();
  const clockPicker = new ClockPicker(words.clock.choices, remembered.clock, remembered.seconds);
  const { clock, seconds } = clockPicker;
  const sides = pickerField(words.sides, "sides", remembered.sides);
  const spectators = pickerField(words.spectators, "spectators", remembered.spectators);
  const chosen = html("small");
  const element = html(
    "details",
    { class: "options" },
    html("summary", {}, icon("forward"), words.title, chosen),
    ...[clock, seconds, sides, spectators].map((field) => field.element),
  );

  function remember() {
    deviceStorage.write("options", {
      sides: sides.value,
      clock: clock.value,
      spectators: spectators.value,
      seconds: isClockTime(seconds.value) ? seconds.value : loadChoices().seconds,
    });
    draw();
  }

  function draw() {
    setText(chosen, summarise(loadChoices()));
  }

  /**
   * Saves and returns the settings on the screen.
   * @returns {Settings | null} Null if the player has just been shown an error.
   */
  function read() {
    if (!clockPicker.valid) {
      element.open = true;
      clockPicker.showError();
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
 * The saved choices, with a default for each that is missing or invalid.
 * @returns {Choices}
 */
function loadChoices() {
  const stored = deviceStorage.read("options");
  const choices = { ...DEFAULTS };
  for (const name of PICKED) {
    if (words[name].choices.has(stored?.[name])) choices[name] = stored[name];
  }
  if (isClockTime(stored?.seconds)) choices.seconds = stored.seconds;
  return choices;
}

/**
 * The choices that differ from the defaults, for the closed panel to show.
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
