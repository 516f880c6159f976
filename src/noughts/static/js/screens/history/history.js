/** The player's rounds, newest first. Each page has an address, so Back returns to it. */

/** @import { MyRound } from "../../net/history.js" */

import { fetchMyRounds, replayPath } from "../../net/history.js";
import { other } from "../../play/game.js";
import { urlOf } from "../../router.js";
import { boardName, notices, recordWords, historyWords as words } from "../../strings.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { emptyState, loaded, showPage } from "../data-page.js";
import { newGameButton } from "../setup/new-game-button.js";
import { changeFigure, sideName } from "./labels.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const before = new URLSearchParams(location.search).get("before");
  const page = await loaded(fetchMyRounds(before), notices["no-page"], signal);
  if (!page) return;

  const turns = html("div", { class: "row" });
  if (before) turns.append(linkButton("secondary", "history", icon("back"), words.newest));
  if (page.next) {
    const path = `history?before=${page.next}`;
    turns.append(linkButton("secondary", path, words.older, icon("forward")));
  }
  const rounds =
    page.rounds.length > 0
      ? html("ul", { class: "rounds glass" }, ...page.rounds.map(entry))
      : emptyState(words.empty, newGameButton(signal));
  showPage(words.title, rounds, turns);
}

/** @param {MyRound} round */
function entry(round) {
  const { id, endedAt, players, settings, you } = round;
  const opponent = sideName(players[other(you)]);
  const datetime = new Date(endedAt * 1000).toISOString();
  const time = html("time", { datetime }, recordWords.when(endedAt));
  const { change } = players[you];
  const link = html(
    "a",
    { href: urlOf(replayPath(id)).href },
    thumbnail(round),
    html(
      "span",
      { class: "summary" },
      html("strong", {}, outcomeOf(round)),
      html("span", { class: "versus" }, `${words.versus} `, opponent),
      html("small", {}, `${boardName(settings)} · `, time),
    ),
  );
  if (change !== null) {
    const label = html("span", { class: "visually-hidden" }, words.rating);
    link.append(label, changeFigure(change));
  }
  return html("li", {}, link);
}

/** @param {MyRound} round */
function outcomeOf({ winner, you, reason }) {
  if (winner === "draw") return recordWords.ending(words.drew, reason);
  return recordWords.ending(winner === you ? words.won : words.lost, reason);
}
