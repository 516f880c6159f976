/** The organiser's list of this stage's matches, each of which can be awarded. */

/** @import { TournamentMatch, TournamentOverview } from "../../../net/wire.d.ts" */
/** @import { OrganiserApi } from "../../../net/tournaments.js" */

import { running, awarding as words } from "../../../strings/tournament/organiser.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { html, setChildren } from "../../../ui/dom.js";
import { form, submitButton } from "../../../ui/form.js";
import { KeyedList } from "../../../ui/keyed-list.js";
import { toast } from "../../../ui/messages.js";
import { matchSummary } from "../../../ui/tournament/match-summary.js";
import { nickname } from "../../../ui/tournament/nickname.js";
import { section } from "../frame.js";

/**
 * The list, and what redraws it.
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
export function matchList(api, signal) {
  /**
   * One match's row.
   * @param {TournamentMatch} match
   */
  function row(match) {
    const summary = html("div", { id: `match-${match.id}` });
    const award = button("quiet", () => chooseWinner(match, api, signal), words.open);
    award.setAttribute("aria-describedby", summary.id);
    return {
      element: html("li", { class: "awardable" }, summary, award),
      draw(/** @type {TournamentMatch} */ latest) {
        match = latest;
        setChildren(summary, matchSummary(match));
      },
    };
  }

  const list = new KeyedList(html("ul", { class: "rows glass" }), ({ id }) => id, row);
  const element = section(words.matches, list.element);
  return {
    element,
    draw(/** @type {TournamentOverview} */ { matches, stage, stopped }) {
      // They stay after the end, so that the last result can be corrected.
      element.hidden = stage === 0 || stopped;
      list.draw(matches.filter((match) => match.stage === stage));
    },
  };
}

/**
 * Opens the dialog that awards a match.
 * @param {TournamentMatch} match
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
function chooseWinner({ id, players, entrants }, api, signal) {
  const choices = players.map((name, side) =>
    form([], submitButton("secondary", nickname(name)), async () => {
      await api.award(id, entrants[side]);
      dialog.close();
      toast(words.done);
    }),
  );
  const cancel = button("quiet", () => dialog.close(), running.cancel);
  const dialog = openDialog(words, [html("div", { class: "stack" }, ...choices, cancel)], signal);
  // A second press of Enter must not award the match to whoever is listed first.
  cancel.focus();
}
