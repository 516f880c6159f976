/** The standings or the bracket, in a panel that opens on request. */

/** @import { Tournament } from "../../net/protocol.js" */
/** @import { TournamentOverview } from "../../net/wire.d.ts" */

import { Poll, SLOW_MS } from "../../net/poll.js";
import { fetchOverview } from "../../net/tournaments.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html, setChildren } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { bracket } from "../../ui/tournament/bracket.js";
import { standingsTable } from "../../ui/tournament/standings.js";
import { t } from "../../wording/messages.js";
import { resultsTitle } from "../../wording/tournaments.js";
import { collapsible } from "./frame.js";
import { openReplays } from "./replays.js";

/** As many stages as fit side by side on a phone. */
const DEPTH = 2;

/** The panel. It shows a bracket two stages at a time. */
export class ResultsPanel {
  /** @type {string | undefined} The nickname to highlight. */
  you;
  /** @type {TournamentOverview | null} */
  #overview = null;
  /** @type {number | null} The stage that the player chose to see. If null, it follows play. */
  #chosenStage = null;
  #earlier = button("quiet", () => this.#turn(-1), icon("back"), t("standings.earlierStageButton"));
  #later = button("quiet", () => this.#turn(1), t("standings.laterStageButton"), icon("forward"));
  #stageButtons = html("div", { class: "stage-buttons", hidden: "" }, this.#earlier, this.#later);
  #body;

  /**
   * @param {Tournament} tournament
   * @param {AbortSignal} signal
   */
  constructor({ format }, signal) {
    const title = resultsTitle(format);
    // It scrolls, so the keyboard must be able to reach it.
    const scroller = { class: "sheet", role: "group", "aria-label": title, tabindex: 0 };
    this.#body = html("div", scroller, html("p", { class: "hint" }, t("common.loading")));
    const open = () => this.#overview && openReplays(this.#overview, this.you, signal);
    const toReplays = button("quiet", open, icon("replay"), t("tournament.replays.openButton"));
    const tools = html("div", { class: "tools" }, toReplays);
    this.element = collapsible(title, this.#body, this.#stageButtons, tools);
    this.element.addEventListener("toggle", () => this.#redraw());
  }

  /**
   * Redraws the panel.
   * @param {TournamentOverview} overview
   */
  draw(overview) {
    this.#overview = overview;
    this.element.hidden = overview.stage === 0;
    this.#redraw();
  }

  /**
   * Polls the overview while the panel is open, for a page that does not already have it.
   * @param {string} code
   * @param {AbortSignal} signal
   */
  fetchWhileOpen(code, signal) {
    let open = new AbortController();
    const listener = {
      received: (/** @type {TournamentOverview} */ overview) => this.draw(overview),
      failed: () =>
        this.#overview ||
        setChildren(this.#body, html("p", { class: "hint" }, t("standings.loadFailed"))),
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
    const isFirst = !this.#body.querySelector(".bracket, table");
    if (overview.format === "knockout") this.#drawBracket(overview);
    else setChildren(this.#body, standingsTable(overview.standings, this.you));
    if (isFirst) this.#scrollToYou();
  }

  /**
   * Draws the stages on show, and the buttons to the others.
   * @param {TournamentOverview} overview
   */
  #drawBracket(overview) {
    const { stage, last } = this.#shownStage(overview);
    const part = { stage, depth: DEPTH, start: 0, count: 2 ** (overview.stages - stage) };
    setChildren(this.#body, bracket(overview, part, this.you));
    this.#stageButtons.hidden = last === 1;
    setEnabled(this.#earlier, stage > 1);
    setEnabled(this.#later, stage < last);
  }

  /**
   * The first stage on show, and the last that can come first.
   * @param {TournamentOverview} overview
   */
  #shownStage({ stage, stages }) {
    const last = Math.max(1, stages - DEPTH + 1);
    return { stage: this.#chosenStage ?? Math.min(stage, last), last };
  }

  /**
   * Moves through the bracket by so many stages.
   * @param {number} step
   */
  #turn(step) {
    if (!this.#overview) return;
    this.#chosenStage = this.#shownStage(this.#overview).stage + step;
    this.#redraw();
    this.#scrollToYou();
  }

  #scrollToYou() {
    const body = this.#body;
    const mine = body.querySelector(".mine")?.getBoundingClientRect();
    if (mine) body.scrollTop += mine.top - body.getBoundingClientRect().top - body.clientHeight / 2;
  }
}
