/** The organiser's list of the matches that can be awarded, a stage at a time. */

/** @import { TournamentMatch, TournamentOverview } from "../../../net/wire.d.ts" */
/** @import { OrganiserApi } from "../../../net/tournaments.js" */

import { button, setEnabled } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { form, submitButton } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { KeyedList } from "../../../ui/keyed-list.js";
import { toast } from "../../../ui/messages.js";
import { matchSummary } from "../../../ui/tournament/match-summary.js";
import { nickname } from "../../../ui/tournament/nickname.js";
import { t, tGroup } from "../../../wording/messages.js";
import { section } from "../frame.js";

const LATEST_FINISHED = 5;

/**
 * The list, and what redraws it.
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
export function matchList(api, signal) {
  /** @type {TournamentOverview} */
  let overview;
  /** @type {number | null} An earlier stage that the organiser chose. If null, it follows play. */
  let chosenStage = null;

  /**
   * One match's row.
   * @param {TournamentMatch} match
   */
  function row(match) {
    const summary = html("div", { id: `match-${match.id}` });
    const award = button(
      "quiet",
      () => chooseWinner(match, api, signal),
      t("organiser.matches.awardButton"),
    );
    award.setAttribute("aria-describedby", summary.id);
    return {
      element: html("li", { class: "awardable" }, summary, award),
      draw(/** @type {TournamentMatch} */ latest) {
        match = latest;
        setChildren(summary, matchSummary(match));
        award.hidden = !match.awardable || match.gone.every(Boolean);
      },
    };
  }

  const list = new KeyedList(html("ul", { class: "rows glass" }), ({ id }) => id, row);
  const title = html("span");
  const earlier = button("quiet", () => turn(-1), icon("back"), t("standings.earlierStageButton"));
  const later = button("quiet", () => turn(1), t("standings.laterStageButton"), icon("forward"));
  const stageButtons = html("div", { class: "stage-buttons" }, earlier, later);
  const element = section(title, stageButtons, list.element);

  /**
   * Moves by so many stages.
   * @param {number} step
   */
  function turn(step) {
    const stage = (chosenStage ?? overview.stage) + step;
    chosenStage = stage < overview.stage ? stage : null;
    draw(overview);
  }

  /**
   * Redraws the list.
   * @param {TournamentOverview} latest
   */
  function draw(latest) {
    overview = latest;
    const { matches, stopped } = overview;
    const stage = chosenStage ?? overview.stage;
    const hasEarlier = matches.some((match) => match.awardable && match.stage < stage);
    // They stay after the end, so that a result can be corrected.
    element.hidden = matches.length === 0 || stopped;
    const isArena = overview.format === "arena";
    const current = t(
      isArena ? "organiser.matches.latestTitle" : "organiser.matches.thisStageTitle",
    );
    setText(title, chosenStage ? t("organiser.matches.earlierStageTitle", { stage }) : current);
    stageButtons.hidden = !hasEarlier && !chosenStage;
    setEnabled(earlier, hasEarlier);
    setEnabled(later, chosenStage !== null);
    list.draw(isArena ? latestOf(matches) : matches.filter((match) => match.stage === stage));
  }

  return { element, draw };
}

/**
 * An arena's matches in play, and the last few that have finished.
 * @param {TournamentMatch[]} matches
 */
function latestOf(matches) {
  const finished = matches.filter(({ status }) => status === "ended").slice(-LATEST_FINISHED);
  return matches.filter((match) => match.status !== "ended" || finished.includes(match));
}

/**
 * Opens the dialog that awards a match.
 * @param {TournamentMatch} match
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
function chooseWinner({ id, players, entrants, gone }, api, signal) {
  const choices = players.map((name, side) =>
    form([], submitButton("secondary", nickname(name)), async () => {
      await api.award(id, entrants[side]);
      dialog.close();
      toast(t("organiser.matches.awarded"));
    }),
  );
  const offered = choices.filter((_, side) => !gone[side]);
  const cancel = button("quiet", () => dialog.close(), t("organiser.matches.cancelButton"));
  const words = tGroup("organiser.matches.awardDialog");
  const dialog = openDialog(words, [html("div", { class: "stack" }, ...offered, cancel)], signal);
  // A second press of Enter must not award the match to whoever is listed first.
  cancel.focus();
}
