/** The top of the organiser's page: the code, how things stand, and the one thing to do next. */

/** @import { TournamentOverview } from "../../../net/wire.d.ts" */
/** @import { OrganiserApi } from "../../../net/tournaments.js" */

import { RequestError } from "../../../net/api.js";
import { tournamentPath } from "../../../net/links.js";
import { nextStage, settingsSummary } from "../../../strings/tournament/common.js";
import { links, running, runningArena } from "../../../strings/tournament/organiser.js";
import { button, linkButton } from "../../../ui/controls.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { form, submitButton } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { codeLabel } from "../../../ui/tournament/code.js";
import { podium } from "../../../ui/tournament/podium.js";
import { offerLink } from "./link-dialog.js";

/**
 * The card, and what redraws it.
 * @param {TournamentOverview} first
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
export function controlCard(first, api, signal) {
  let overview = first;
  const words = wordsFor(first);
  const winners = html("div");
  const state = html("p", { class: "state" });
  const submit = submitButton("primary");
  const commands = form([], submit, sendCommand);
  const project = linkButton(
    "secondary",
    tournamentPath(first.code, "projector"),
    icon("screen"),
    words.projector,
  );
  project.target = "_blank";
  const share = button(
    "secondary",
    () => offerLink(api, { to: "join" }, signal),
    icon("link"),
    links.join.open,
  );
  const element = html(
    "div",
    { class: "card glass controls" },
    html("p", {}, html("span", { class: "visually-hidden" }, words.code), codeLabel(first.code)),
    html("p", { class: "hint" }, settingsSummary(first)),
    winners,
    state,
    html("div", { class: "stack" }, commands, html("div", { class: "row" }, project, share)),
  );

  async function sendCommand() {
    try {
      await api.run(commandFor(overview));
    } catch (error) {
      if (error instanceof RequestError && error.cause === "too-few-entrants") {
        error.message = words.tooFew;
      }
      throw error;
    }
  }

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
    setText(submit, words.commands[command]);
    submit.classList.toggle("primary", command !== "pause");
    submit.classList.toggle("secondary", command === "pause");
    const hasMoreToStart = !overview.stage || overview.timeLeft || overview.stage < overview.stages;
    commands.hidden = overview.status === "ended" || !(hasMoreToStart || overview.paused);
  }

  return { element, draw };
}

/**
 * The wording for a tournament's format.
 * @param {TournamentOverview} overview
 */
function wordsFor({ format }) {
  if (format === "round-robin") return { ...running, waiting: running.waitingForRoundRobin };
  return format === "arena" ? { ...running, ...runningArena } : running;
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
 * How the tournament stands, in words.
 * @param {TournamentOverview} overview
 */
function stateOf(overview) {
  const { status, paused, nextStageIn, matches, stage } = overview;
  const words = wordsFor(overview);
  if (status === "waiting") return words.waiting;
  if (status === "ended") return stage > 0 ? words.finished : "";
  const inPlay = matches.filter(
    (match) => match.stage === stage && match.status !== "ended",
  ).length;
  if (overview.timeLeft === 0) return runningArena.timeUp(inPlay);
  if (paused) return inPlay > 0 ? words.pausing(inPlay) : words.paused;
  return nextStageIn === null ? words.playing(inPlay) : nextStage(overview, nextStageIn);
}
