/** The form that creates a tournament. Its defaults make a quick one with few draws. */

/** @import { Format } from "../../../net/protocol.js" */
/** @import { Preference } from "../../setup/variant-picker.js" */

import { tournamentPath } from "../../../net/links.js";
import { saveTournamentKey } from "../../../net/tournament-keys.js";
import { createTournament } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { html, setText } from "../../../ui/dom.js";
import { form, pickerField, submitButton, textField } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { t, tGroup } from "../../../wording/messages.js";
import { inMinutes, matchLength } from "../../../wording/tournaments.js";
import { clockName } from "../../../wording/variants.js";
import { showFormPage } from "../../form-page.js";
import { kindOf, PACES } from "../../setup/pace-picker.js";
import { variantPicker } from "../../setup/variant-picker.js";
import { estimateMinutes } from "./estimate.js";

/** @type {Preference} */
const BOARD = { name: "tournament-variant", fallback: "vanishing" };
/** @type {Record<Format, string>} A format with many matches has short ones. */
const DEFAULT_ROUNDS = { arena: "1", knockout: "3", "round-robin": "1" };
const MAX_ROUNDS = 9;
const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90];
const PEOPLE = [4, 6, 8, 12, 16, 20, 24, 28, 32, 40, 64, 128, 256, 512];
const DEFAULT_PEOPLE = 28;
const DEFAULT_MINUTES = 20;
const ICONS = /** @type {const} */ ({
  arena: "clock",
  knockout: "bracket",
  "round-robin": "table",
});

/**
 * Shows the form.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  /** @type {Format} */
  let format = "arena";
  let roundsChosen = false;
  const name = textField(t("organiser.create.nameLabel"), {
    name: "name",
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: t("organiser.create.nameExample"),
  });
  const rounds = roundsPicker(DEFAULT_ROUNDS[format]);
  const variant = variantPicker({ preference: BOARD });
  const clock = clockPicker();
  const length = lengthPicker();
  const people = peoplePicker();
  const choices = Object.entries(tGroup("organiser.create.nicknameChoices"));
  const nicknames = pickerField(
    { label: t("organiser.create.nicknamesLabel"), choices },
    "nicknames",
    "typed",
  );
  const formatChoice = formatPicker(format, chooseFormat);

  function drawEstimates() {
    const plan = { people: Number(people.value), duration: Number(length.value) };
    for (const [each, label] of formatChoice.estimates) {
      const bestOf = Number(roundsChosen ? rounds.value : DEFAULT_ROUNDS[each]);
      const minutes = estimateMinutes({ ...plan, format: each, bestOf, settings: variant.read() });
      setText(label, estimateText(minutes));
    }
  }

  /**
   * Sets the format, and its default number of rounds unless one was chosen.
   * @param {Format} chosen
   */
  function chooseFormat(chosen) {
    format = chosen;
    length.element.hidden = format !== "arena";
    if (!roundsChosen) rounds.control.value = DEFAULT_ROUNDS[format];
  }

  async function create() {
    if (!name.value.trim()) return name.showError(t("organiser.create.nameEmpty"));
    const settings = { ...variant.read(), ...PACES[clock.value] };
    const duration = format === "arena" ? Number(length.value) : null;
    const tournament = {
      name: name.value,
      format,
      duration,
      bestOf: Number(rounds.value),
      settings,
      nicknames: /** @type {"typed" | "approved" | "dealt"} */ (nicknames.value),
    };
    const { code, key } = await createTournament(tournament);
    saveTournamentKey({ code, name: tournament.name }, "organiser", key);
    if (!signal.aborted) navigate(tournamentPath(code, "organiser"), { replace: true });
  }

  rounds.control.addEventListener("input", () => {
    roundsChosen = true;
  });
  const entry = form([name], submitButton("primary", t("organiser.create.submitButton")), create);
  entry.classList.add("new-tournament");
  entry.addEventListener("input", drawEstimates);
  drawEstimates();
  name.element.after(
    html("div", { class: "options" }, people.element),
    formatChoice.element,
    variant.element,
    html(
      "div",
      { class: "options" },
      length.element,
      rounds.element,
      clock.element,
      nicknames.element,
    ),
  );
  showFormPage(tGroup("organiser.create.page"), [entry], []);
}

/**
 * How long a format would take, in words.
 * @param {number | null} minutes Null if it cannot take so many people.
 */
function estimateText(minutes) {
  if (minutes === null) return t("organiser.create.tooManyPeople");
  if (minutes < 120) return t("organiser.create.takesMinutes", { count: minutes });
  return t("organiser.create.takesHours", { count: Math.round(minutes / 60) });
}

/**
 * The field for the number of rounds in a match.
 * @param {string} rounds
 */
function roundsPicker(rounds) {
  /** @type {[string, string][]} */
  const choices = Array.from({ length: MAX_ROUNDS }, (_, n) => [`${n + 1}`, matchLength(n + 1)]);
  return pickerField({ label: t("organiser.create.roundsLabel"), choices }, "bestOf", rounds);
}

/** The field for the number of people, which only the estimates use. */
function peoplePicker() {
  const choices = new Map(PEOPLE.map((count) => [`${count}`, `${count}`]));
  return pickerField(
    { label: t("organiser.create.peopleLabel"), choices },
    "people",
    `${DEFAULT_PEOPLE}`,
  );
}

/** The field for an arena's length. Its value is in seconds. */
function lengthPicker() {
  const choices = new Map(MINUTES.map((minutes) => [`${minutes * 60}`, inMinutes(minutes * 60)]));
  return pickerField(
    { label: t("organiser.create.durationLabel"), choices },
    "duration",
    `${DEFAULT_MINUTES * 60}`,
  );
}

/** The field for the clock. Without a short one, a single player could hold up the whole room. */
function clockPicker() {
  const keys = Object.keys(PACES).filter((key) => kindOf(PACES[key]) === "timed");
  const choices = new Map(keys.map((key) => [key, clockName(PACES[key].clock)]));
  return pickerField({ label: t("organiser.create.clockLabel"), choices }, "clock", "10s");
}

/**
 * The radio buttons for the format, and the place in each for its estimate.
 * @param {Format} chosen
 * @param {(format: Format) => void} onChoice
 */
function formatPicker(chosen, onChoice) {
  /** @type {Map<Format, HTMLElement>} */
  const estimates = new Map();
  const choices = /** @type {Format[]} */ (Object.keys(ICONS)).map((format) => {
    const radio = html("input", { type: "radio", name: "format", value: format });
    radio.checked = format === chosen;
    radio.addEventListener("input", () => onChoice(format));
    const { name, rule } = tGroup(`tournament.formats.${format}`);
    const estimate = html("small");
    estimates.set(format, estimate);
    const text = html("span", {}, html("strong", {}, name), html("small", {}, rule), estimate);
    return html("label", {}, radio, icon(ICONS[format]), text);
  });
  const group = {
    class: "variants",
    role: "radiogroup",
    "aria-label": t("organiser.create.formatLabel"),
  };
  return { element: html("div", group, ...choices), estimates };
}
