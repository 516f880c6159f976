/** The Variant panel: which game to play, saved between visits. */

/** @import { BoardChoice, Variant } from "../../net/protocol.js" */

import { marksOf } from "../../play/solved-positions.js";
import { deviceStorage } from "../../storage.js";
import { boardName, variants, variantPicker as words } from "../../strings.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { html, setText } from "../../ui/dom.js";
import { Field } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";

const VARIANTS = /** @type {Variant[]} */ (Object.keys(variants));
const DIMENSIONS = /** @type {const} */ (["rows", "columns", "line"]);
/** From 3 to 19. */
const LENGTHS = Array.from({ length: 17 }, (_, index) => index + 3);
const DEFAULT_SIZE = { rows: 5, columns: 5, line: 4 };

/** @type {Record<Variant, {marks: string, line?: number[], fading?: number[]}>} */
const PICTURES = {
  classic: { marks: "XO. .XO ..X", line: [0, 4, 8] },
  misere: { marks: "X.X OOO X.X", line: [3, 4, 5] },
  vanishing: { marks: "X.O OX. .XO", fading: [0, 2] },
  ultimate: {
    marks: `XXX...O.. .O..X..O. O.......O ..O..X... .X..XO.X. ...XO....
      ......X.. O...O.XO. ..O...X..`,
  },
  gomoku: {
    marks: `......... ......... ..O...X.. ...OOX... ...OXX... ...XO.O..
      ..X..X... ......... .........`,
  },
  custom: { marks: "..O.. XXXX. .OO..", line: [5, 6, 7, 8] },
};

/**
 * Where a choice is kept, and its default.
 * @typedef {{name: string, fallback: Variant}} Preference
 */

/** @type {Preference} */
const FOR_GAMES = { name: "variant", fallback: "classic" };

/**
 * The saved variant, with its size if it is custom.
 * @returns {BoardChoice}
 */
export function rememberedBoard(preference = FOR_GAMES) {
  const { variant, ...size } = loadChoices(preference);
  return variant === "custom" ? { variant, ...size } : { variant };
}

/**
 * Chooses the variant for new games, as the menu's panel does.
 * @param {Variant} variant
 */
export function rememberVariant(variant) {
  deviceStorage.write(FOR_GAMES.name, { ...loadChoices(FOR_GAMES), variant });
}

/** The panel, and a function that saves what it shows. */
export function variantPicker(preference = FOR_GAMES) {
  const remembered = loadChoices(preference);
  const radios = VARIANTS.map((value) => html("input", { type: "radio", name: "variant", value }));
  radios[VARIANTS.indexOf(remembered.variant)].checked = true;
  const [rows, columns, line] = DIMENSIONS.map((name) => lengthPicker(name, remembered[name]));
  const fields = [rows, columns, line].map(
    (select, index) => new Field(words[DIMENSIONS[index]], select).element,
  );
  const size = html("div", { class: "size" }, ...fields);
  const chosen = html("small");
  const element = html(
    "details",
    { class: "options" },
    html("summary", {}, icon("forward"), words.title, chosen),
    html(
      "div",
      { class: "variants", role: "radiogroup", "aria-label": words.title },
      ...radios.map((radio, index) => choice(VARIANTS[index], radio)),
    ),
    size,
  );

  function remember() {
    deviceStorage.write(preference.name, {
      variant: radios.find((radio) => radio.checked)?.value,
      rows: Number(rows.value),
      columns: Number(columns.value),
      line: Number(line.value),
    });
    draw();
  }

  /** Redraws the panel. A line too long for the board is disabled, or shortened if chosen. */
  function draw() {
    const choices = loadChoices(preference);
    const longest = Math.max(choices.rows, choices.columns);
    for (const option of line.options) option.disabled = Number(option.value) > longest;
    line.value = `${choices.line}`;
    size.hidden = choices.variant !== "custom";
    setText(chosen, boardName(rememberedBoard(preference)));
  }

  element.addEventListener("input", remember);
  draw();
  return { element, remember };
}

/**
 * One variant's radio button, picture and rule.
 * @param {Variant} variant
 * @param {HTMLInputElement} radio
 */
function choice(variant, radio) {
  const { marks, ...highlights } = PICTURES[variant];
  const rows = marks.split(/\s+/);
  const position = { board: marksOf(rows.join("")), columns: rows[0].length, ...highlights };
  const { name, rule } = variants[variant];
  return html(
    "label",
    {},
    radio,
    thumbnail({ ...position, settings: { variant } }),
    html("span", {}, html("strong", {}, name), html("small", {}, rule)),
  );
}

/**
 * A list of lengths, for rows, columns or the line.
 * @param {string} name
 * @param {number} length
 */
function lengthPicker(name, length) {
  const options = LENGTHS.map((value) => html("option", { value }, `${value}`));
  const select = html("select", { class: "picker", name }, ...options);
  select.value = `${length}`;
  return select;
}

/**
 * The saved choices, corrected to a board that the server would take.
 * @param {Preference} preference
 */
function loadChoices(preference) {
  const stored = deviceStorage.read(preference.name);
  const size = { ...DEFAULT_SIZE };
  for (const name of DIMENSIONS) {
    if (LENGTHS.includes(stored?.[name])) size[name] = stored[name];
  }
  size.line = Math.min(size.line, Math.max(size.rows, size.columns));
  return {
    variant: VARIANTS.find((name) => name === stored?.variant) ?? preference.fallback,
    ...size,
  };
}
