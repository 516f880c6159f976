/** Numbers, dates, lists and lengths of time, as the browser writes them in the page's language. */

/** @typedef {"narrow" | "short" | "long"} Style */

export const LANGUAGE = catalogue.language;

/**
 * The page's language in the browser's own region, if it has one, so that Britain and America each
 * get their own dates. The digits are always 0 to 9, like those of the clocks, cells and codes.
 */
const LOCALE = new Intl.Locale(
  navigator.languages.find((tag) => tag.match(`^${LANGUAGE}-([A-Z]{2}|\\d{3})$`)) ?? LANGUAGE,
  { numberingSystem: "latn" },
).toString();

const UNITS = /** @type {const} */ ([
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

/**
 * A number. One of four digits, such as a rating, has no separator.
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(value, options) {
  return value.toLocaleString(LOCALE, { useGrouping: Math.abs(value) >= 10_000, ...options });
}

/**
 * A gain or a loss, such as "+8". Its sign stays on the left in any sentence.
 * @param {number} points
 */
export function formatChange(points) {
  return `\u2066${points > 0 ? "+" : points < 0 ? "−" : "±"}${formatNumber(Math.abs(points))}\u2069`;
}

/**
 * A date or a time.
 * @param {Date} date
 * @param {Intl.DateTimeFormatOptions} options
 */
export function formatDate(date, options) {
  return date.toLocaleString(LOCALE, options);
}

/**
 * A calendar day, which is the same in every time zone.
 * @param {string} day As YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function formatDay(day, options = { weekday: "short", month: "short", day: "numeric" }) {
  return formatDate(new Date(day), { ...options, timeZone: "UTC" });
}

/**
 * A list, such as "2, 4 and 6".
 * @param {string[]} items
 * @param {Intl.ListFormatOptions} [options]
 */
export function formatList(items, options) {
  return new Intl.ListFormat(LOCALE, options).format(items);
}

/**
 * An amount of one unit, such as "5 min". It never breaks across lines.
 * @param {number} amount
 * @param {(typeof UNITS)[number][0]} unit
 * @param {Style} [style]
 */
export function formatUnit(amount, unit, style = "short") {
  const text = formatNumber(amount, { style: "unit", unit, unitDisplay: style });
  return text.replaceAll(" ", "\u00a0");
}

/**
 * A length of time in the largest unit that gives it exactly, such as "90 sec" or "3 days".
 * @param {number} seconds
 * @param {Style} [style]
 */
export function formatPeriod(seconds, style) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return formatUnit(seconds / size, unit, unit === "day" ? "long" : style);
}

/**
 * A minute or more, rounded down to its two largest units, such as "2d 5h".
 * @param {number} seconds
 * @param {Style} style
 */
export function formatTimeLeft(seconds, style) {
  // In other languages the narrow units are often English, unclear or no narrower.
  if (style === "narrow" && LANGUAGE !== "en") {
    const [unit, size] = largestUnitIn(seconds);
    return formatUnit(Math.floor(seconds / size), unit);
  }
  const parts = UNITS.slice(0, 3)
    .map(([unit, size], index) => {
      const rest = index ? seconds % UNITS[index - 1][1] : seconds;
      return { unit, size, amount: Math.floor(rest / size) };
    })
    .filter(({ size }) => size <= seconds)
    .slice(0, 2)
    .flatMap(({ unit, amount }) => (amount ? [formatUnit(amount, unit, style)] : []));
  return formatList(parts, { type: "unit", style });
}

/**
 * How long ago something was, rounded down to one unit, such as "5 min. ago".
 * @param {number} seconds A minute or more.
 */
export function formatAgo(seconds) {
  const [unit, size] = largestUnitIn(seconds);
  // The narrow style of French and Russian is a bare minus sign.
  const format = new Intl.RelativeTimeFormat(LOCALE, { style: "short" });
  return format.format(-Math.floor(seconds / size), unit);
}

/** @param {number} seconds */
function largestUnitIn(seconds) {
  return UNITS.find(([, size]) => seconds >= size) ?? UNITS[3];
}
