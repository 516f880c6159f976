/** For somebody with no place in the tournament: the way to get one, or else to watch. */

/** @import { Overview } from "../../../net/tournaments.js" */

import { RequestError } from "../../../net/api.js";
import { tournamentPath } from "../../../net/links.js";
import { SLOW_MS } from "../../../net/poll.js";
import { keepPass } from "../../../net/tournament-keys.js";
import { enter, fetchOverview, unansweredEntry } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { terms } from "../../../strings/tournament/common.js";
import { joining, visiting } from "../../../strings/tournament/entrant.js";
import { html, setChildren } from "../../../ui/dom.js";
import { form, submitButton, textField } from "../../../ui/form.js";
import { podium } from "../../../ui/tournament/podium.js";
import { showFrame } from "../frame.js";
import { follow } from "../polling.js";
import { Results } from "../results.js";
import { Scenes } from "../screen-switcher.js";
import { watchList } from "./watch-list.js";

/**
 * @param {string} code
 * @param {AbortSignal} signal
 */
export function showVisitor(code, signal) {
  const poll = follow(code, { ask: () => fetchOverview(code), open }, signal);
  // An overview is large, and a whole room may be typing its nicknames.
  poll.intervalMs = SLOW_MS;

  /**
   * @param {Overview} _first
   * @param {AbortSignal} whileFound
   */
  function open(_first, whileFound) {
    /** @type {Scenes<Overview>} */
    const scenes = new Scenes(whileFound);
    return (/** @type {Overview} */ overview) => {
      const barrier = barrierOf(overview);
      const unanswered = (barrier === "late" || barrier === "full") && unansweredEntry(code);
      // The form has gone, and only asking again can tell whether this entry got in before it did.
      if (unanswered) takePlace(overview, unanswered.name, whileFound).catch(() => {});
      if (barrier) scenes.show(barrier, () => showOnlooker(overview, barrier));
      else scenes.show("joining", () => showJoining(overview, () => poll.refresh(), whileFound));
      scenes.draw(overview);
    };
  }
}

/**
 * @param {Overview} overview
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function takePlace(overview, name, signal) {
  keepPass(overview, "entrant", await enter(overview.code, name));
  if (!signal.aborted) navigate(tournamentPath(overview.code), { replace: true });
}

/** @param {Overview} overview */
function barrierOf({ status, entrants, capacity }) {
  if (status === "waiting") return entrants < capacity ? null : "full";
  return status === "playing" ? "late" : "over";
}

/**
 * @param {Overview} overview
 * @param {() => void} refresh
 * @param {AbortSignal} signal
 */
function showJoining(overview, refresh, signal) {
  const name = textField(joining.nickname, {
    name: "name",
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "go",
  });

  async function join() {
    if (!name.value.trim()) return name.showError(joining.empty);
    try {
      await takePlace(overview, name.value, signal);
    } catch (error) {
      if (error instanceof RequestError && error.code === "name-taken")
        return name.showError(joining.taken);
      // If the entries have closed meanwhile, there is a screen that says so.
      refresh();
      throw error;
    }
  }

  const card = html(
    "div",
    { class: "card glass" },
    html("h2", {}, joining.title),
    html("p", { class: "lead" }, joining.lead),
    form([name], submitButton("primary", joining.submit), join),
  );
  return showFrame(overview, "entrant", card, html("p", { class: "hint" }, terms(overview)));
}

/**
 * @param {Overview} first
 * @param {keyof typeof visiting} barrier
 */
function showOnlooker(first, barrier) {
  const { title, lead } = visiting[barrier];
  const winners = html("div");
  const card = html(
    "div",
    { class: "card glass" },
    html("h2", {}, title),
    html("p", { class: "lead" }, lead),
    winners,
  );
  const watchable = watchList(first.code);
  const results = new Results(first);
  const drawFrame = showFrame(first, "entrant", card, watchable.element, results.element);
  return (/** @type {Overview} */ overview) => {
    drawFrame(overview);
    setChildren(winners, podium(overview));
    watchable.draw(overview.matches.filter(({ live }) => live));
    results.draw(overview);
  };
}
