/** The tournament's page for somebody who has not entered: the entry form, or else the results. */

/** @import { TournamentOverview } from "../../../net/wire.d.ts" */

import { RequestError } from "../../../net/api.js";
import { tournamentPath } from "../../../net/links.js";
import { SLOW_MS } from "../../../net/poll.js";
import { saveTournamentKey } from "../../../net/tournament-keys.js";
import { enter, fetchOverview, unansweredEntry } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { html, setChildren } from "../../../ui/dom.js";
import { form, submitButton, textField } from "../../../ui/form.js";
import { podium } from "../../../ui/tournament/podium.js";
import { t, tGroup } from "../../../wording/messages.js";
import { settingsSummary } from "../../../wording/tournaments.js";
import { showTournamentPage } from "../frame.js";
import { pollTournament } from "../polling.js";
import { ResultsPanel } from "../results.js";
import { ScreenSwitcher } from "../screen-switcher.js";
import { watchList } from "./watch-list.js";

/**
 * Polls the tournament, and shows the form for as long as entries are open.
 * @param {string} code
 * @param {AbortSignal} signal
 */
export function showVisitor(code, signal) {
  const poll = pollTournament(code, { load: () => fetchOverview(code), open }, signal);
  // An overview is large, and a whole room may be typing its nicknames.
  poll.intervalMs = SLOW_MS;

  /**
   * Returns what chooses and redraws the screen.
   * @param {TournamentOverview} _first
   * @param {AbortSignal} pageSignal
   */
  function open(_first, pageSignal) {
    /** @type {ScreenSwitcher<TournamentOverview>} */
    const screens = new ScreenSwitcher(pageSignal);
    return (/** @type {TournamentOverview} */ overview) => {
      const closedReason = whyClosed(overview);
      const unanswered = closedReason && closedReason !== "over" && unansweredEntry(code);
      // The form has gone, and only asking again can tell whether this entry got in before it did.
      if (unanswered) enterAndOpen(overview, unanswered.name, pageSignal).catch(() => {});
      if (closedReason)
        screens.show(closedReason, () => showSpectatorPage(overview, closedReason, pageSignal));
      else screens.show("joining", () => showJoining(overview, () => poll.refresh(), pageSignal));
      screens.draw(overview);
    };
  }
}

/**
 * Enters the tournament, saves the key, and opens the entrant's page.
 * @param {TournamentOverview} overview
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function enterAndOpen(overview, name, signal) {
  saveTournamentKey(overview, "entrant", await enter(overview.code, name));
  if (!signal.aborted) navigate(tournamentPath(overview.code), { replace: true });
}

/**
 * Why nobody can enter now, or null if they can.
 * @param {TournamentOverview} overview
 */
function whyClosed({ status, entriesOpen, locked, entrants, capacity }) {
  if (locked) return "locked";
  if (entriesOpen) return entrants < capacity ? null : "full";
  return status === "playing" ? "late" : "over";
}

/**
 * Shows the entry form.
 * @param {TournamentOverview} overview
 * @param {() => void} refresh
 * @param {AbortSignal} signal
 */
function showJoining(overview, refresh, signal) {
  const name = textField(t("entrant.joining.nicknameLabel"), {
    name: "name",
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "go",
  });

  const isDealt = overview.nicknames === "dealt";
  const { title, lead } = tGroup(`entrant.joining.${overview.nicknames}`);

  async function join() {
    if (!isDealt && !name.value.trim()) return name.showError(t("entrant.joining.nicknameEmpty"));
    try {
      await enterAndOpen(overview, name.value, signal);
    } catch (error) {
      if (error instanceof RequestError && error.cause === "nickname-taken")
        return name.showError(error.message);
      // If the entries have closed meanwhile, there is a screen that says so.
      refresh();
      throw error;
    }
  }

  const card = html(
    "div",
    { class: "card glass" },
    html("h2", {}, title),
    html("p", { class: "lead" }, lead),
    form(isDealt ? [] : [name], submitButton("primary", t("entrant.joining.submitButton")), join),
  );
  return showTournamentPage(
    overview,
    "entrant",
    card,
    html("p", { class: "hint" }, settingsSummary(overview)),
  );
}

/**
 * Shows why entries are closed, the matches to watch and the results.
 * @param {TournamentOverview} first
 * @param {NonNullable<ReturnType<typeof whyClosed>>} closedReason
 * @param {AbortSignal} signal
 */
function showSpectatorPage(first, closedReason, signal) {
  const { title, lead } = tGroup(`entrant.cannotJoin.${closedReason}`);
  const winners = html("div");
  const card = html(
    "div",
    { class: "card glass" },
    html("h2", {}, title),
    html("p", { class: "lead" }, lead),
    winners,
  );
  const watchable = watchList(first.code);
  const results = new ResultsPanel(first, signal);
  const drawTitle = showTournamentPage(first, "entrant", card, watchable.element, results.element);
  return (/** @type {TournamentOverview} */ overview) => {
    drawTitle(overview);
    setChildren(winners, podium(overview));
    watchable.draw(overview.matches.filter(({ live }) => live));
    results.draw(overview);
  };
}
