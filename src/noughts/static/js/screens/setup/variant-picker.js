/** The six games as pictures, to choose one from. The choice is saved between visits. */

/** @import { BoardChoice, Variant } from "../../net/protocol.js" */

import { deviceStorage } from "../../storage.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { html, setText } from "../../ui/dom.js";
import { Field } from "../../ui/form.js";
import { t } from "../../wording/messages.js";
import { boardRule } from "../../wording/variants.js";
import { radioGroup } from "./radio-group.js";

const DIMENSIONS = /** @type {const} */ (["rows", "columns", "line"]);
/** From 3 to 19. */
const LENGTHS = Array.from({ length: 17 }, (_, index) => index + 3);
const DEFAULT_SIZE = { rows: 5, columns: 5, line: 4 };

/**
 * A position that shows what is special about each game.
 * @type {Record<Variant, {marks: string, line?: number[], fading?: number[]}>}
 */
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
  custom: { marks: "..O.. XXXX. .OO.. .....", line: [5, 6, 7, 8] },
};
export const VARIANTS = /** @type {Variant[]} */ (Object.keys(PICTURES));

/**
 * Where a choice is kept, and its default.
 * @typedef {{name: string, fallback: Variant}} Preference
 */

/** @typedef {{variant: Variant} & typeof DEFAULT_SIZE} Choices What the picker holds. */

/** @type {Preference} */
const FOR_GAMES = { name: "variant", fallback: "classic" };

/**
 * The saved variant, with its size if it is custom.
 * @returns {BoardChoice}
 */
export function rememberedBoard(preference = FOR_GAMES) {
  return boardOf(loadChoices(preference));
}

/**
 * Chooses the variant for new games, as the menu's pictures do.
 * @param {Variant} variant
 */
export function rememberVariant(variant) {
  deviceStorage.write(FOR_GAMES.name, { ...loadChoices(FOR_GAMES), variant });
}

/**
 * The picker, and a function that saves and returns what it shows.
 * @param {object} source
 * @param {Preference} [source.preference]
 * @param {BoardChoice} [source.start] Shown in place of the saved choice. Nothing is then saved.
 */
export function variantPicker({ preference = FOR_GAMES, start }) {
  const first = start ? corrected(start, preference) : loadChoices(preference);
  const variant = radioGroup(
    { label: t("setup.variantLabel"), className: "variant-pictures" },
    VARIANTS.map((value) => ({
      value,
      content: [picture(value), html("span", {}, t(`variants.${value}.name`))],
    })),
    first.variant,
  );
  const [rows, columns, line] = DIMENSIONS.map((name) => lengthPicker(name, first[name]));
  const fields = [rows, columns, line].map(
    (select, index) => new Field(t(`setup.customBoard.${DIMENSIONS[index]}`), select).element,
  );
  const size = html("div", { class: "board-size" }, ...fields);
  const rule = html("p", { class: "variant-rule", "aria-live": "polite" });
  const element = html("div", { class: "variant-picker" }, variant.element, rule, size);

  function read() {
    const lengths = [rows, columns, line].map(({ name, value }) => [name, Number(value)]);
    const shown = { variant: variant.read(), ...Object.fromEntries(lengths) };
    const choices = corrected(shown, preference);
    if (!start) deviceStorage.write(preference.name, choices);
    draw(choices);
    return boardOf(choices);
  }

  /**
   * Redraws the picker. A line too long for the board is disabled, or shortened if chosen.
   * @param {Choices} choices
   */
  function draw(choices) {
    const longest = Math.max(choices.rows, choices.columns);
    for (const option of line.options) option.disabled = Number(option.value) > longest;
    line.value = `${choices.line}`;
    size.hidden = choices.variant !== "custom";
    setText(rule, boardRule(choices));
  }

  element.addEventListener("input", read);
  draw(first);
  return { element, read };
}

/**
 * A variant's picture.
 * @param {Variant} variant
 */
function picture(variant) {
  const { marks, ...highlights } = PICTURES[variant];
  const rows = marks.split(/\s+/);
  const board = [...rows.join("")].map((cell) => (cell === "X" || cell === "O" ? cell : null));
  return thumbnail({ board, columns: rows[0].length, settings: { variant }, ...highlights });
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
 * The board for some choices. Only a custom one has a size.
 * @param {Choices} choices
 * @returns {BoardChoice}
 */
function boardOf({ variant, ...size }) {
  return variant === "custom" ? { variant, ...size } : { variant };
}

/**
 * The saved choices.
 * @param {Preference} preference
 */
function loadChoices(preference) {
  return corrected(deviceStorage.read(preference.name), preference);
}

/**
 * Choices from any source, corrected to a board that the server would take.
 * @param {any} stored
 * @param {Preference} preference
 * @returns {Choices}
 */
function corrected(stored, preference) {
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
