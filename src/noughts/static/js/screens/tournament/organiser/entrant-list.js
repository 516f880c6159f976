/** The organiser's list of entrants, and what can be done for each. */

/** @import { StandingRow, TournamentOverview } from "../../../net/wire.d.ts" */
/** @import { OrganiserApi } from "../../../net/tournaments.js" */

import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { form, submitButton, textField } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { KeyedList } from "../../../ui/keyed-list.js";
import { toast } from "../../../ui/messages.js";
import { nickname } from "../../../ui/tournament/nickname.js";
import { remarkOn } from "../../../ui/tournament/standings.js";
import { t, tGroup } from "../../../wording/messages.js";
import { confirmAction } from "../../confirm-dialog.js";
import { section } from "../frame.js";
import { offerLink } from "./link-dialog.js";

const SEARCH_FROM = 12;

/**
 * The list with its search box, and what redraws it.
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
export function entrantList(api, signal) {
  /** @type {TournamentOverview} */
  let overview;
  const title = html("span");
  const search = html("input", {
    class: "input",
    type: "search",
    dir: "auto",
    placeholder: t("organiser.entrants.searchLabel"),
    "aria-label": t("organiser.entrants.searchLabel"),
  });
  const attendance = html("p", { class: "hint" });
  const empty = html("p", { class: "hint nobody glass" });
  const list = new KeyedList(html("ul", { class: "rows glass" }), ({ id }) => id, row);

  /**
   * One entrant's row.
   * @param {StandingRow} entrant
   */
  function row(entrant) {
    const label = html("span", { class: "pairing" });
    const opener = html(
      "button",
      { type: "button", "aria-haspopup": "dialog" },
      label,
      icon("more"),
    );
    opener.addEventListener("click", () => manage(entrant, overview, api, signal));
    const element = html("li", {}, opener);
    return {
      element,
      draw(/** @type {StandingRow} */ latest) {
        entrant = latest;
        const remark =
          remarkOn(entrant) ||
          (entrant.out ? t("standings.entrantTags.knockedOut") : absenceOf(entrant, overview));
        setChildren(
          label,
          nickname(entrant.name),
          " ",
          remark ? html("small", { class: "tag" }, remark) : "",
        );
        element.hidden = !isSought(entrant);
      },
    };
  }

  /**
   * Whether an entrant matches the search.
   * @param {StandingRow} entrant
   */
  function isSought({ name }) {
    return name.toLowerCase().includes(search.value.trim().toLowerCase());
  }

  /**
   * Redraws the list.
   * @param {TournamentOverview} latest
   */
  function draw(latest) {
    overview = latest;
    const { standings } = overview;
    const found = standings.some(isSought);
    const count = standings.length;
    setText(title, count ? t("tournament.entrantCount", { count }) : t("organiser.entrants.title"));
    const expected = overview.status === "ended" ? [] : standings.filter(({ out }) => !out);
    const present = expected.filter((one) => one.present).length;
    setText(attendance, t("organiser.entrants.present", { present, count: expected.length }));
    attendance.hidden = expected.length === 0;
    search.hidden = standings.length < SEARCH_FROM && search.value === "";
    list.draw(standings);
    list.element.hidden = !found;
    empty.hidden = found;
    setText(
      empty,
      standings.length === 0 ? t("organiser.entrants.empty") : t("organiser.entrants.noneFound"),
    );
  }

  search.addEventListener("input", () => draw(overview));
  return { element: section(title, attendance, search, list.element, empty), draw };
}

/**
 * The word for an entrant who is still in but would not be playing now, or else nothing.
 * @param {StandingRow} entrant
 * @param {TournamentOverview} overview
 */
function absenceOf({ onBreak, present }, { status }) {
  if (status === "ended") return "";
  if (onBreak) return t("standings.entrantTags.onBreak");
  return present ? "" : t("standings.entrantTags.away");
}

/**
 * Opens the dialog that renames or removes an entrant, or gives their seat back.
 * @param {StandingRow} entrant
 * @param {TournamentOverview} overview
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
function manage({ id, name, removed }, { status }, api, signal) {
  const field = textField(t("organiser.entrants.nicknameLabel"), {
    name: "name",
    value: name,
    autocomplete: "off",
  });
  const renaming = form(
    [field],
    submitButton("primary", t("organiser.entrants.renameButton")),
    async () => {
      await api.rename(id, field.value);
      dialog.close();
      toast(t("organiser.entrants.renamed"));
    },
  );

  const giveBack = submitButton(
    "secondary",
    icon("phone"),
    t("organiser.entrants.giveSeatBackButton"),
  );
  const givingBack = form([], giveBack, async () => {
    await api.replaceKey(id);
    dialog.close();
    offerLink(api, { to: "entrant", entrant: id }, signal, name);
  });

  const removing = tGroup("organiser.removing");

  function remove() {
    dialog.close();
    const lead = status === "waiting" ? removing.leadBeforeStart : removing.lead;
    confirmAction({ ...removing, lead, about: nickname(name) }, () => api.remove(id), signal);
  }

  const inPlay = [
    givingBack,
    html("p", { class: "hint" }, t("organiser.entrants.giveSeatBackHint")),
    button("secondary", remove, icon("door"), removing.confirm),
  ];
  const choices = html(
    "div",
    { class: "stack" },
    renaming,
    ...(removed || status === "ended" ? [] : inPlay),
    button("quiet", () => dialog.close(), t("common.close")),
  );
  const dialog = openDialog(tGroup("organiser.entrants.dialog"), [choices], signal);
}
