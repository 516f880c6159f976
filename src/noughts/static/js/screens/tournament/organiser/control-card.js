/** The top of the organiser's page: the code, how things stand, and the one thing to do next. */

/** @import { Desk, Overview } from "../../../net/tournaments.js" */

import { RequestError } from "../../../net/api.js";
import { tournamentPath } from "../../../net/links.js";
import { nextStage, terms } from "../../../strings/tournament/common.js";
import { links, running as words } from "../../../strings/tournament/organiser.js";
import { button, linkButton } from "../../../ui/controls.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { form, submitButton } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { codeSign } from "../../../ui/tournament/code.js";
import { podium } from "../../../ui/tournament/podium.js";
import { offerLink } from "./link-dialog.js";

/**
 * @param {Overview} first
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function controlCard(first, desk, signal) {
  let overview = first;
  const winners = html("div");
  const state = html("p", { class: "state" });
  const submit = submitButton("primary");
  const orders = form([], submit, giveOrder);
  const project = linkButton(
    "secondary",
    tournamentPath(first.code, "projector"),
    icon("screen"),
    words.projector,
  );
  project.target = "_blank";
  const share = button(
    "secondary",
    () => offerLink(desk, { to: "join" }, signal),
    icon("link"),
    links.join.open,
  );
  const element = html(
    "div",
    { class: "card glass controls" },
    html("p", {}, html("span", { class: "visually-hidden" }, words.code), codeSign(first.code)),
    html("p", { class: "hint" }, terms(first)),
    winners,
    state,
    html("div", { class: "stack" }, orders, html("div", { class: "row" }, project, share)),
  );

  async function giveOrder() {
    try {
      await desk.run(orderFor(overview));
    } catch (error) {
      const tooFew = error instanceof RequestError && error.code === "too-few-entrants";
      throw tooFew ? new RequestError(error.code, words.tooFew) : error;
    }
  }

  /** @param {Overview} latest */
  function draw(latest) {
    // A refusal to start is out of date once somebody else has joined.
    if (latest.entrants !== overview.entrants) orders.querySelector(".error")?.replaceChildren();
    overview = latest;
    const order = orderFor(overview);
    setChildren(winners, podium(overview));
    setText(state, stateOf(overview));
    setText(submit, words.orders[order]);
    submit.classList.toggle("primary", order !== "pause");
    submit.classList.toggle("secondary", order === "pause");
    const isLastStage = overview.stage > 0 && overview.stage === overview.stages;
    orders.hidden = overview.status === "ended" || (isLastStage && !overview.paused);
  }

  return { element, draw };
}

/** @param {Overview} overview */
function orderFor({ status, paused }) {
  if (status === "waiting") return "start";
  return paused ? "resume" : "pause";
}

/** @param {Overview} overview */
function stateOf(overview) {
  const { status, paused, nextStageIn, matches, stage } = overview;
  if (status === "waiting") return words.waiting;
  if (status === "ended") return stage > 0 ? words.finished : "";
  const inPlay = matches.filter(
    (match) => match.stage === stage && match.status !== "ended",
  ).length;
  if (paused) return inPlay > 0 ? words.pausing(inPlay) : words.paused;
  return nextStageIn === null ? words.playing(inPlay) : nextStage(overview, nextStageIn);
}
