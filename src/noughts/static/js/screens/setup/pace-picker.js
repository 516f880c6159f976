/** The pace of a game: live, live with a clock, or slow enough to leave and come back to. */

/** @import { Pace } from "../../wording/variants.js" */

import { html } from "../../ui/dom.js";
import { formatPeriod } from "../../wording/formats.js";
import { t, tNodes } from "../../wording/messages.js";
import { clockName } from "../../wording/variants.js";
import { radioGroup } from "./radio-group.js";

const DAY = 86400;

/** @type {Record<string, Pace>} The keys are saved in browsers, so each must keep its meaning. */
export const PACES = {
  none: {},
  "10s": { clock: { turn: 10 } },
  "30s": { clock: { turn: 30 } },
  "15+1": { clock: { total: 15, increment: 1 } },
  "60+2": { clock: { total: 60, increment: 2 } },
  "1d": { correspondence: true, clock: { turn: DAY } },
  "3d": { correspondence: true, clock: { turn: 3 * DAY } },
  "7d": { correspondence: true, clock: { turn: 7 * DAY } },
  unlimited: { correspondence: true },
};

const KINDS = /** @type {const} */ (["live", "timed", "slow"]);

/**
 * Which of the three kinds a pace is.
 * @param {Pace} pace
 */
export function kindOf({ clock, correspondence }) {
  if (correspondence) return "slow";
  return clock ? "timed" : "live";
}

/**
 * A pace's key in `PACES`, if it is one of them.
 * @param {Pace} pace
 */
export function keyOf(pace) {
  const describe = (/** @type {Pace} */ one) => `${kindOf(one)} ${clockName(one.clock)}`;
  return Object.keys(PACES).find((key) => describe(PACES[key]) === describe(pace));
}

/**
 * The picker, and a function that gives the pace that it shows.
 * @param {Pace} start If it is not one of `PACES`, it is offered beside them.
 */
export function pacePicker(start) {
  const key = keyOf(start);
  const chosen = key ? PACES[key] : start;
  const offered = [...new Set([...Object.values(PACES), chosen])];
  const kind = radioGroup(
    { label: t("setup.paceLabel"), className: "pace-kinds" },
    KINDS.map((value) => ({ value, content: [html("span", {}, t(`setup.paceKinds.${value}`))] })),
    kindOf(chosen),
  );

  /**
   * The clocks of one kind of pace.
   * @param {Pace} usual It is chosen at first, unless the starting pace is of its kind.
   */
  function clocksLike(usual) {
    const paces = offered.filter((pace) => kindOf(pace) === kindOf(usual));
    const choices = paces.map((value) => ({
      value,
      content: clockLines(value.clock),
      label: clockName(value.clock),
    }));
    const group = { label: t("setup.timeLimitLabel"), className: "pace-clocks" };
    return radioGroup(group, choices, paces.includes(chosen) ? chosen : usual);
  }

  const details = {
    live: { element: html("p", { class: "hint" }, t("setup.liveHint")), read: () => PACES.none },
    timed: clocksLike(PACES["30s"]),
    slow: clocksLike(PACES["3d"]),
  };
  const element = html(
    "div",
    { class: "pace-picker" },
    kind.element,
    ...KINDS.map((name) => details[name].element),
  );

  function draw() {
    for (const name of KINDS) details[name].element.hidden = name !== kind.read();
  }

  kind.element.addEventListener("input", draw);
  draw();
  return { element, read: () => details[kind.read()].read() };
}

/**
 * A clock setting as the lines of a small button: its time, and the words before or after that.
 * @param {Pace["clock"]} clock
 */
function clockLines(clock) {
  if (!clock) return [html("strong", {}, t("pace.noLimit"))];
  const { turn, total, increment } = clock;
  const kind = turn ? "perMove" : increment ? "withIncrement" : "perRound";
  const time = html("strong", {}, formatPeriod(turn ?? total ?? 0));
  const values = { time, increment: increment ?? 0 };
  const text = html("span", {}, ...tNodes(`setup.twoLineClockButtons.${kind}`, values));
  text.normalize();
  return [...text.childNodes].map((node) => (node === time ? time : html("small", {}, node)));
}
