/** An entrant's page between matches: how they stand, who is next and when, and what to watch. */

/** @import { EntrantOverview } from "../../../net/wire.d.ts" */

import { tournamentPath } from "../../../net/links.js";
import { rerollNickname, withdraw } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { throwConfetti } from "../../../ui/confetti.js";
import { button } from "../../../ui/controls.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { announce } from "../../../ui/messages.js";
import { requestButton } from "../../../ui/request-button.js";
import { setTabTitle } from "../../../ui/screen.js";
import { matchSummary } from "../../../ui/tournament/match-summary.js";
import { nickname } from "../../../ui/tournament/nickname.js";
import { podium } from "../../../ui/tournament/podium.js";
import { t, tGroup } from "../../../wording/messages.js";
import { confirmAction } from "../../confirm-dialog.js";
import { dropKey } from "../address.js";
import { showTournamentPage } from "../frame.js";
import { ResultsPanel } from "../results.js";
import { breakButton } from "./break-button.js";
import { rules } from "./rules.js";
import {
  hasMatchesLeft,
  isChampion,
  nextOpponentText,
  statusText,
  waitText,
} from "./status-text.js";
import { pairing, watchList } from "./watch-list.js";

/**
 * Shows the page, and returns what redraws it.
 * @param {EntrantOverview} first
 * @param {string} key
 * @param {() => void} refresh
 * @param {AbortSignal} signal
 * @returns {(view: EntrantOverview) => void}
 */
export function showStatusPage(first, key, refresh, signal) {
  const { code } = first;
  let view = first;
  const who = html("p", { class: "chip" });
  const title = html("h2");
  const lead = html("p", { class: "lead" });
  const details = html("div", { class: "stack" });
  const waiting = html("p", { class: "pulse" });
  const rest = breakButton("secondary", key, refresh);
  const unapproved = html("p", { class: "hint" }, t("entrant.nickname.unapproved"));
  const reroll = requestButton("quiet", () => rerollNickname(code, key).then(refresh));
  const toSuccessor = button("primary", goToSuccessor, t("tournament.openNextButton"));
  const card = html(
    "div",
    { class: "card glass entrant-status" },
    who,
    title,
    lead,
    details,
    waiting,
    html("div", { class: "stack" }, rest.element, toSuccessor, reroll, unapproved),
  );
  const watchable = watchList(code);
  const results = new ResultsPanel(first, signal);
  const quit = button("quiet", askToWithdraw, t("entrant.withdrawing.openButton"));
  const tools = html("div", { class: "tools" }, quit);
  const content = [card, watchable.element, results.element, rules(first), tools];
  const drawTitle = showTournamentPage(first, "entrant", ...content);
  results.fetchWhileOpen(code, signal);

  function goToSuccessor() {
    navigate(`${tournamentPath(view.successor ?? code)}#key=${key}`);
  }

  function askToWithdraw() {
    const early = view.status === "waiting";
    const lead = t(
      early ? "entrant.withdrawing.leads.beforeStart" : `entrant.withdrawing.leads.${view.format}`,
    );
    const act = () => withdraw(code, key).then(early ? () => dropKey(key) : refresh);
    confirmAction({ ...tGroup("entrant.withdrawing.question"), lead }, act, signal);
  }

  function drawStanding() {
    const words = statusText(view);
    if (setText(title, words.title)) {
      announce(words.title);
      setTabTitle(words.title);
      if (isChampion(view)) throwConfetti(card);
    }
    setChildren(who, nickname(view.you.name));
    setText(lead, words.lead);
    setChildren(details, ...statusDetails(view));
    setText(waiting, waitText(view));
    waiting.hidden = waitText(view) === "";
    waiting.classList.toggle("warning", view.paused);
  }

  return (latest) => {
    if (latest.paused && !view.paused) announce(waitText(latest));
    const isRunAgain = latest.successor && !view.successor;
    view = latest;
    if (isRunAgain && !view.you.removed) return goToSuccessor();
    toSuccessor.hidden = !view.successor || view.you.removed;
    unapproved.hidden = view.requestedName === null || !hasMatchesLeft(view);
    reroll.hidden = view.rerolls === 0 || !hasMatchesLeft(view);
    setText(reroll, t("entrant.nickname.anotherButton", { count: view.rerolls }));
    drawTitle(view);
    drawStanding();
    rest.draw(view);
    watchable.draw(view.state === "match" ? [] : view.watch);
    results.you = view.you.name;
    results.element.hidden = view.stage === 0;
    quit.hidden = !hasMatchesLeft(view);
  };
}

/**
 * The podium; or else the match that they have had, and the one to come.
 * @param {EntrantOverview} view
 */
function statusDetails(view) {
  const { match, next } = view;
  if (view.status === "ended") return [podium(view)];
  const parts = match?.status === "ended" ? [matchSummary(match)] : [];
  if (!nextOpponentText(view)) return parts;
  const opponents = next && !next.walkover ? next.opponents : [];
  const names =
    opponents.length === 2 ? pairing(opponents) : opponents.map((name) => nickname(name));
  const caption = html("p", { class: "hint" }, nextOpponentText(view));
  return [
    ...parts,
    html("div", { class: "up-next" }, caption, html("p", { class: "pairing" }, ...names)),
  ];
}
