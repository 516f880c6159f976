/** The table or the bracket, folded away. A bracket is leafed through a stage at a time. */

/** @import { Overview, Tournament } from "../../net/tournaments.js" */

import { Poll, SLOW_MS } from "../../net/poll.js";
import { fetchOverview } from "../../net/tournaments.js";
import { results as words } from "../../strings/tournament/common.js";
import { common } from "../../strings.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html, setChildren } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { bracket } from "../../ui/tournament/bracket.js";
import { standingsTable } from "../../ui/tournament/standings.js";
import { fold } from "./frame.js";

/** As many stages as fit side by side on a phone. */
const DEPTH = 2;

export class Results {
  /** @type {string | undefined} The reader's nickname. */
  you;
  /** @type {Overview | null} */
  #overview = null;
  /** @type {number | null} The stage that the reader has turned to. Until then, it follows play. */
  #turnedTo = null;
  #earlier = button("quiet", () => this.#turn(-1), icon("back"), words.earlier);
  #later = button("quiet", () => this.#turn(1), words.later, icon("forward"));
  #leaves = html("div", { class: "leaves", hidden: "" }, this.#earlier, this.#later);
  #sheet;

  /** @param {Tournament} tournament */
  constructor({ format }) {
    const title = words.titles[format];
    // It scrolls, so the keyboard must be able to reach it.
    const scroller = { class: "sheet", role: "group", "aria-label": title, tabindex: 0 };
    this.#sheet = html("div", scroller, html("p", { class: "hint" }, common.loading));
    this.element = fold(title, this.#sheet, this.#leaves);
    this.element.addEventListener("toggle", () => this.#redraw());
  }

  /** @param {Overview} overview */
  draw(overview) {
    this.#overview = overview;
    this.element.hidden = overview.stage === 0;
    this.#redraw();
  }

  /**
   * For a page that has no overview of its own.
   * @param {string} code
   * @param {AbortSignal} signal
   */
  fetchWhileOpen(code, signal) {
    let open = new AbortController();
    const listener = {
      answered: (/** @type {Overview} */ overview) => this.draw(overview),
      failed: () =>
        this.#overview || setChildren(this.#sheet, html("p", { class: "hint" }, words.failed)),
    };
    const onToggle = () => {
      open.abort();
      open = new AbortController();
      if (!this.element.open) return;
      new Poll(() => fetchOverview(code), listener, open.signal).intervalMs = SLOW_MS;
    };
    this.element.addEventListener("toggle", onToggle, { signal });
    signal.addEventListener("abort", () => open.abort());
  }

  #redraw() {
    const overview = this.#overview;
    if (!overview || !this.element.open) return;
    const isFirst = !this.#sheet.querySelector(".bracket, table");
    if (overview.format === "knockout") this.#drawBracket(overview);
    else setChildren(this.#sheet, standingsTable(overview.standings, this.you));
    if (isFirst) this.#scrollToReader();
  }

  /** @param {Overview} overview */
  #drawBracket(overview) {
    const { stage, last } = this.#leaf(overview);
    const part = { stage, depth: DEPTH, start: 0, count: 2 ** (overview.stages - stage) };
    setChildren(this.#sheet, bracket(overview, part, this.you));
    this.#leaves.hidden = last === 1;
    setEnabled(this.#earlier, stage > 1);
    setEnabled(this.#later, stage < last);
  }

  /** @param {Overview} overview */
  #leaf({ stage, stages }) {
    const last = Math.max(1, stages - DEPTH + 1);
    return { stage: this.#turnedTo ?? Math.min(stage, last), last };
  }

  /** @param {number} step */
  #turn(step) {
    if (!this.#overview) return;
    this.#turnedTo = this.#leaf(this.#overview).stage + step;
    this.#redraw();
    this.#scrollToReader();
  }

  #scrollToReader() {
    const sheet = this.#sheet;
    const mine = sheet.querySelector(".mine")?.getBoundingClientRect();
    if (mine)
      sheet.scrollTop += mine.top - sheet.getBoundingClientRect().top - sheet.clientHeight / 2;
  }
}
