/** The form for a new game's settings, which are saved between visits. */

/** @import { Settings } from "../../net/wire.d.ts" */
/** @import { Pace } from "../../wording/variants.js" */

import { deviceStorage } from "../../storage.js";
import { html, setText } from "../../ui/dom.js";
import { pickerField } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../wording/messages.js";
import { keyOf, PACES, pacePicker } from "./pace-picker.js";
import { rememberedBoard, variantPicker } from "./variant-picker.js";

const LONGEST_CLOCK = 7 * 86400;

/** @type {Record<string, Settings["spectators"]>} */
const SPECTATORS = { yes: true, no: false };

const DEFAULTS = { sides: "host", spectators: "links" };
const FOLDED = /** @type {const} */ (["sides", "spectators"]);
const PICKERS = {
  sides: {
    label: t("setup.sides.label"),
    choices: new Map([
      ["host", t("setup.sides.alwaysX")],
      ["guest", t("setup.sides.alwaysO")],
      ["alternate", t("setup.sides.alternate")],
      ["random", t("setup.sides.random")],
    ]),
  },
  spectators: {
    label: t("setup.spectators.label"),
    choices: new Map([
      ["links", t("setup.spectators.allowedExceptInRooms")],
      ["yes", t("setup.spectators.allowed")],
      ["no", t("setup.spectators.notAllowed")],
    ]),
  },
};

/** @typedef {typeof DEFAULTS & {pace: Pace}} Choices What the form holds, besides the variant. */

/**
 * The saved choices, as the server takes them.
 * @returns {Settings}
 */
export function rememberedSettings() {
  return { ...rememberedBoard(), ...settingsOf(loadChoices()) };
}

/**
 * The whole form, and a function that reads it.
 * @param {Settings} [start] Shown in place of the saved choices. Nothing is then saved.
 */
export function gameOptions(start) {
  const { variant, pace, more, read } = gameOptionParts(start);
  return { element: html("div", { class: "game-options" }, variant, pace, more), read };
}

/**
 * The form's three parts, for a screen that lays them out itself, and a function that reads them.
 * @param {Settings} [start] Shown in place of the saved choices. Nothing is then saved.
 */
export function gameOptionParts(start) {
  const first = start ? choicesOf(start) : loadChoices();
  const variant = variantPicker({ start });
  const pace = pacePicker(first.pace);
  const [sides, spectators] = FOLDED.map((name) => pickerField(PICKERS[name], name, first[name]));
  const unusual = html("small");
  const more = html(
    "details",
    { class: "options" },
    html("summary", {}, icon("forward"), t("setup.optionsTitle"), unusual),
    sides.element,
    spectators.element,
  );

  /** Saves and returns the choices on the screen, which win over any that another tab has made. */
  function readChoices() {
    const choices = { pace: pace.read(), sides: sides.value, spectators: spectators.value };
    if (!start) saveChoices(choices);
    setText(unusual, summarise(choices));
    return choices;
  }

  /** @returns {Settings} */
  function read() {
    return { ...variant.read(), ...settingsOf(readChoices()) };
  }

  for (const part of [pace.element, more]) part.addEventListener("input", readChoices);
  setText(unusual, summarise(first));
  return { variant: variant.element, pace: pace.element, more, read };
}

/**
 * The server's settings for some choices.
 * @param {Choices} choices
 */
function settingsOf({ pace, sides, spectators }) {
  return {
    ...pace,
    sides: /** @type {Settings["sides"]} */ (sides),
    spectators: SPECTATORS[spectators],
  };
}

/**
 * The choices that would make a game's settings.
 * @param {Settings} settings
 * @returns {Choices}
 */
function choicesOf({ clock, correspondence, sides, spectators }) {
  const watching = Object.keys(SPECTATORS).find((key) => SPECTATORS[key] === spectators);
  return {
    pace: { clock, correspondence },
    sides: sides ?? DEFAULTS.sides,
    spectators: watching ?? DEFAULTS.spectators,
  };
}

/**
 * The saved choices, with a default for each that is missing or invalid.
 * @returns {Choices}
 */
function loadChoices() {
  const stored = deviceStorage.read("options");
  const choices = { ...DEFAULTS, pace: PACES.none };
  for (const name of FOLDED) {
    if (PICKERS[name].choices.has(stored?.[name])) choices[name] = stored[name];
  }
  if (Object.hasOwn(PACES, stored?.clock)) choices.pace = PACES[stored.clock];
  // Earlier releases took any number of seconds a move, for a live game.
  const turn = Number(stored?.seconds);
  if (stored?.clock === "custom" && Number.isInteger(turn) && turn >= 1 && turn <= LONGEST_CLOCK) {
    choices.pace = { clock: { turn } };
  }
  return choices;
}

/**
 * Saves the choices.
 * @param {Choices} choices
 */
function saveChoices({ pace, ...folded }) {
  const key = keyOf(pace);
  const clock = key ? { clock: key } : { clock: "custom", seconds: `${pace.clock?.turn}` };
  deviceStorage.write("options", { ...folded, ...clock });
}

/**
 * The folded choices that differ from the defaults, for the closed fold to show.
 * @param {Choices} choices
 */
function summarise(choices) {
  return FOLDED.filter((name) => choices[name] !== DEFAULTS[name])
    .map((name) => PICKERS[name].choices.get(choices[name]))
    .join(" · ");
}
