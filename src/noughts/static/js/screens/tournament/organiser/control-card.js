/** The top of the organiser's page: the code, how things stand, and the one thing to do next. */

/** @import { TournamentOverview } from "../../../net/wire.d.ts" */
/** @import { OrganiserApi } from "../../../net/tournaments.js" */

import { tournamentPath } from "../../../net/links.js";
import { button, linkButton } from "../../../ui/controls.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { form, submitButton } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { codeLabel } from "../../../ui/tournament/code.js";
import { podium } from "../../../ui/tournament/podium.js";
import { t } from "../../../wording/messages.js";
import { nextStage, settingsSummary } from "../../../wording/tournaments.js";
import { offerLink } from "./link-dialog.js";

/**
 * The card, and what redraws it.
 * @param {TournamentOverview} first
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
export function controlCard(first, api, signal) {
  let overview = first;
  const winners = html("div");
  const state = html("p", { class: "state" });
  const submit = submitButton("primary");
  const commands = form([], submit, () => api.run(commandFor(overview)));
  const project = linkButton(
    "secondary",
    tournamentPath(first.code, "projector"),
    icon("screen"),
    t("organiser.projectorButton"),
  );
  project.target = "_blank";
  const share = button(
    "secondary",
    () => offerLink(api, { to: "join" }, signal),
    icon("link"),
    t("organiser.shareButton"),
  );
  const element = html(
    "div",
    { class: "card glass controls" },
    html(
      "p",
      {},
      html("span", { class: "visually-hidden" }, t("organiser.codeLabel")),
      codeLabel(first.code),
    ),
    html("p", { class: "hint" }, settingsSummary(first)),
    winners,
    state,
    html("div", { class: "stack" }, commands, html("div", { class: "row" }, project, share)),
  );

  /**
   * Redraws the card.
   * @param {TournamentOverview} latest
   */
  function draw(latest) {
    // A refusal is out of date once somebody has joined, or the tournament has moved on.
    const facts = /** @type {const} */ (["entrants", "status", "stage", "paused"]);
    if (facts.some((fact) => latest[fact] !== overview[fact])) {
      commands.querySelector(".error")?.replaceChildren();
    }
    overview = latest;
    const command = commandFor(overview);
    setChildren(winners, podium(overview));
    setText(state, stateOf(overview));
    setText(submit, commandLabel(overview));
    submit.classList.toggle("primary", command !== "pause");
    submit.classList.toggle("secondary", command === "pause");
    const hasMoreToStart = !overview.stage || overview.timeLeft || overview.stage < overview.stages;
    commands.hidden = overview.status === "ended" || !(hasMoreToStart || overview.paused);
  }

  return { element, draw };
}

/**
 * The command that the main button sends now.
 * @param {TournamentOverview} overview
 */
function commandFor({ status, paused }) {
  if (status === "waiting") return "start";
  return paused ? "resume" : "pause";
}

/**
 * What the main button says now.
 * @param {TournamentOverview} overview
 */
function commandLabel(overview) {
  const command = commandFor(overview);
  if (command === "start") return t("organiser.startButton");
  if (command === "resume") return t("organiser.resumeButton");
  const isArena = overview.format === "arena";
  return t(isArena ? "organiser.arena.pauseButton" : "organiser.stages.pauseButton");
}

/**
 * How the tournament stands, in words.
 * @param {TournamentOverview} overview
 */
function stateOf(overview) {
  const { format, status, paused, nextStageIn, matches, stage } = overview;
  if (status === "waiting") return t(`organiser.beforeStart.${format}`);
  if (status === "ended") return stage > 0 ? t("organiser.finished") : "";
  const count = matches.filter((match) => match.stage === stage && match.status !== "ended").length;
  if (overview.timeLeft === 0) return t("organiser.arena.timeUp", { count });
  const kind = format === "arena" ? "arena" : "stages";
  if (paused && count > 0) return t(`organiser.${kind}.pausing`, { count });
  if (paused) return t(`organiser.${kind}.paused`);
  if (nextStageIn !== null) return nextStage(overview, nextStageIn);
  return t(`organiser.${kind}.playing`, { count });
}
