/** A line chart. Its values are evenly spaced, whenever they happened. */

import { svg } from "./dom.js";

const WIDTH = 320;
const HEIGHT = 150;
const MARGIN = { top: 8, right: 6, bottom: 8, left: 36 };
const MAX_BANDS = 4;
const STEPS = [10, 20, 50, 100, 200, 500];
const WIDEST_STEP = 1000;

/**
 * The chart, as an SVG element.
 * @param {number[]} values At least two, oldest first.
 * @param {string} description What the line shows, for those who cannot see it.
 */
export function lineChart(values, description) {
  const gridLines = gridLinesAround(Math.min(...values), Math.max(...values));
  const [floor, ceiling] = [gridLines[0], gridLines[gridLines.length - 1]];
  const [left, right] = [MARGIN.left, WIDTH - MARGIN.right];
  const [top, bottom] = [MARGIN.top, HEIGHT - MARGIN.bottom];
  const xOf = (/** @type {number} */ index) =>
    left + ((right - left) * index) / (values.length - 1);
  const yOf = (/** @type {number} */ value) =>
    bottom - ((bottom - top) * (value - floor)) / (ceiling - floor);
  const points = values.map((value, index) => `${xOf(index)},${yOf(value)}`).join(" ");

  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    ...gridLines.flatMap((gridLine) => [
      svg("line", { x1: left, x2: right, y1: yOf(gridLine), y2: yOf(gridLine) }),
      svg("text", { x: 0, y: yOf(gridLine) }, `${gridLine}`),
    ]),
    svg("polygon", { points: `${left},${bottom} ${points} ${right},${bottom}` }),
    svg("polyline", { points }),
    svg("circle", { cx: right, cy: yOf(values[values.length - 1]), r: 4 }),
  );
}

/**
 * Round values for the horizontal grid lines.
 * @param {number} lowest
 * @param {number} highest
 * @returns {number[]} Ascending. The ends lie strictly outside, so a flat line has room too.
 */
function gridLinesAround(lowest, highest) {
  const step = STEPS.find((size) => highest - lowest <= size * MAX_BANDS) ?? WIDEST_STEP;
  const [first, last] = [Math.ceil(lowest / step) - 1, Math.floor(highest / step) + 1];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
