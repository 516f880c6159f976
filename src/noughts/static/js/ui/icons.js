/** The marks and the icons. All are decoration: the words beside them carry the meaning. */

/** @import { Mark } from "../play/game.js" */

import { svg } from "./dom.js";

const STROKES = {
  X: ["M27 27 73 73", "M73 27 27 73"],
  O: ["M50 24a26 26 0 0 0 0 52a26 26 0 0 0 0-52"],
};

const ICONS = {
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  left: "M19 12H5m6-6-6 6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  plus: "M12 5v14M5 12h14",
  undo: "M9 4.5 4.5 9 9 13.5M5 9h9.5a5 5 0 0 1 0 10H10",
  bulb: "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zm1 3.5h3",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5l-1 1M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1-1",
  chip: "M8 6h8l2 2v8l-2 2H8l-2-2V8zm2.5 4.5h3v3h-3zM10 3v3m4-3v3m-4 12v3m4-3v3M3 10h3m-3 4h3m12-4h3m-3 4h3",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  share: "M12 15V4M8 8l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm2 14h2",
  bolt: "M13 3 5 13.5h6L10.5 21 19 10.5h-6z",
  door: "M4 20h16M7 20V6a2 2 0 0 1 2-2h6a2 2 0 0 1 2 2v14m-3.5-8v1",
  pair: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19a6 5 0 0 1 12 0m1-13.8a3 3 0 0 1 0 5.6M21 19a5 5 0 0 0-3.5-4.6",
  person: "M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM5 20a7 5.5 0 0 1 14 0",
  eye: "M2.5 12C5 7.5 8.5 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-6 6.5-9.5 6.5s-7-2-9.5-6.5zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  smile: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM9.5 9.5v1m5-1v1M8.7 14.2a4 4 0 0 0 6.6 0",
  mute: "M4 10v4h3l5 4V6l-5 4zm12-.5 5 5m0-5-5 5",
  flag: "M6 21V4m0 1h12l-2.5 4.5L18 14H6",
  replay: "M4.5 13.5A7.7 7.7 0 1 0 5.5 8M5 4v4.5h4.5",
  cup: "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zm0 2H4v1.5A3.5 3.5 0 0 0 7.7 11m8.8-5H20v1.5a3.5 3.5 0 0 1-3.7 3.5M12 14v6m-3.5 0h7",
  bracket: "M3 4h6v5H3m0 6h6v5H3M9 6.5h6v11H9m6-5.5h6",
  table: "M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11",
  screen: "M3 4.5h18V16H3zM12 16v4m-4 0h8",
  bell: "M4.5 17h15c-1.3-1.2-2-3-2-7a5.5 5.5 0 0 0-11 0c0 4-.7 5.8-2 7zm5.7 3.3a2.6 2.6 0 0 0 3.6 0",
  handshake:
    "M2.5 6.5h4L9 5.5h3M2.5 14H5l5 5a2 2 0 0 0 2.5.2L19 14h2.5m0-7.5h-4L15 5.5h-3L8.5 9a1.7 1.7 0 0 0 2.3 2.4l2-1.6 4.7 5.2",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zm0 4V12l3 2",
  swords:
    "M4 4l1 4 10 9m2-2L8 5 4 4m9.5 14.5 5-5M16 16l4 4M20 4l-1 4-3.5 3.2M20 4l-4 1-3 3.4M8 12.6l-1 2.4m2 2 2-1.8M5.5 13.5l5 5M8 16l-4 4",
  check: "m5 12.5 4.5 4.5L19 7.5",
  flame: "M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 .8-3.5 2-5 .4 1.2 1 2 2 2.5-.5-3.5 0-6.5 2-9z",
  book: "M12 7c-2-1.7-5-2.2-8.5-2v13c3.5-.2 6.5.3 8.5 2 2-1.7 5-2.2 8.5-2V5c-3.5-.2-6.5.3-8.5 2v13",
  puzzle: "M5 8h3.5a2.7 2.7 0 1 1 4 0H16v3.5a2.7 2.7 0 1 1 0 4V20H5v-4a2.3 2.3 0 1 0 0-4z",
  globe:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zm0 0c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17zM3.5 12h17",
  close: "m6.5 6.5 11 11m0-11-11 11",
  more: "M5 11.3v1.4m7-1.4v1.4m7-1.4v1.4",
};

/**
 * A mark that draws itself when it enters the page.
 * @param {Mark} mark
 */
export function markShape(mark) {
  return svg(
    "svg",
    { class: "mark", "data-mark": mark, viewBox: "0 0 100 100", "aria-hidden": "true" },
    ...STROKES[mark].map((d) => svg("path", { d, pathLength: 1 })),
  );
}

/**
 * An icon, by name.
 * @param {keyof typeof ICONS} name
 */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", "data-icon": name, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}
