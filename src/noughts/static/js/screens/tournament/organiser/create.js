/** The form that makes a tournament. Left as it is, it makes a quick one with few draws. */

/** @import { Format } from "../../../net/tournaments.js" */
/** @import { Memory } from "../../setup/variant-picker.js" */

import { tournamentPath } from "../../../net/links.js";
import { keepPass } from "../../../net/tournament-keys.js";
import { createTournament } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { bestOf, formats } from "../../../strings/tournament/common.js";
import { creating as words } from "../../../strings/tournament/organiser.js";
import { options } from "../../../strings.js";
import { html } from "../../../ui/dom.js";
import { form, pickerField, submitButton, textField } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { showAccountCard } from "../../form-page.js";
import { ClockPicker, clockOf } from "../../setup/clock-picker.js";
import { rememberedBoard, variantPicker } from "../../setup/variant-picker.js";

/** @type {Memory} */
const BOARD = { name: "tournament-variant", usual: "vanishing" };
/** @type {Record<Format, string>} A round robin has many matches, so each is short. */
const USUAL_ROUNDS = { knockout: "3", "round-robin": "1" };
const MOST_ROUNDS = 9;
const ICONS = /** @type {const} */ ({ knockout: "bracket", "round-robin": "table" });

/** @param {AbortSignal} signal */
export function show(signal) {
  /** @type {Format} */
  let format = "knockout";
  let roundsChosen = false;
  const name = textField(words.name, {
    name: "name",
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: words.example,
  });
  const rounds = roundsPicker(USUAL_ROUNDS[format]);
  const variant = variantPicker(BOARD);
  // Without a clock, one player could hold up the whole room.
  const clocks = [...options.clock.choices].filter(([choice]) => choice !== "none");
  const clockPicker = new ClockPicker(clocks, "10s", "20");
  const { clock, seconds } = clockPicker;

  /** @param {Format} chosen */
  function chooseFormat(chosen) {
    format = chosen;
    if (!roundsChosen) rounds.control.value = USUAL_ROUNDS[format];
  }

  async function create() {
    if (!name.value.trim()) return name.showError(words.empty);
    if (!clockPicker.valid) return clockPicker.showError();
    variant.remember();
    const settings = { ...rememberedBoard(BOARD), clock: clockOf(clock.value, seconds.value) };
    const plan = { name: name.value, format, bestOf: Number(rounds.value), settings };
    const { code, key } = await createTournament(plan);
    keepPass({ code, name: plan.name }, "organiser", key);
    if (!signal.aborted) navigate(tournamentPath(code, "organiser"), { replace: true });
  }

  rounds.control.addEventListener("input", () => {
    roundsChosen = true;
  });
  const entry = form([name], submitButton("primary", words.submit), create);
  entry.classList.add("plan");
  name.element.after(
    formatPicker(format, chooseFormat),
    html("div", { class: "options" }, rounds.element, clock.element, seconds.element),
    variant.element,
  );
  showAccountCard(words, [entry], []);
}

/** @param {string} rounds */
function roundsPicker(rounds) {
  /** @type {[string, string][]} */
  const choices = Array.from({ length: MOST_ROUNDS }, (_, n) => [`${n + 1}`, bestOf(n + 1)]);
  return pickerField({ label: words.bestOf, choices }, "bestOf", rounds);
}

/**
 * @param {Format} chosen
 * @param {(format: Format) => void} onChoice
 */
function formatPicker(chosen, onChoice) {
  const choices = /** @type {Format[]} */ (Object.keys(formats)).map((format) => {
    const radio = html("input", { type: "radio", name: "format", value: format });
    radio.checked = format === chosen;
    radio.addEventListener("input", () => onChoice(format));
    const { name, rule } = formats[format];
    const text = html("span", {}, html("strong", {}, name), html("small", {}, rule));
    return html("label", {}, radio, icon(ICONS[format]), text);
  });
  const group = { class: "variants", role: "radiogroup", "aria-label": words.format };
  return html("div", group, ...choices);
}
