/**
 * The history page. The player's rounds, newest first. Each page has an address, so Back returns to
 * it.
 */

/** @import { Round } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { fetchMyRounds, replayPath } from "../../net/history.js";
import { other } from "../../play/game.js";
import { urlOf } from "../../router.js";
import { pastRoundWords, historyWords as words } from "../../strings/history.js";
import { boardName, notices } from "../../strings.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { emptyState, loadOrExplain, showDataPage } from "../data-page.js";
import { newGameButton } from "../setup/new-game-button.js";
import { ratingChangeLabel, sideName } from "./labels.js";

/**
 * Shows the page of rounds that the address names.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const before = new URLSearchParams(location.search).get("before");
  const page = await loadOrExplain(fetchMyRounds(before), notices["no-page"], signal);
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
  showDataPage(words.title, rounds, turns);
}

/**
 * One round's row, which links to its replay.
 * @param {Round} round
 */
function entry(round) {
  const { id, endedAt, players, settings } = round;
  const you = /** @type {Mark} */ (round.you); // Null only in a round of other people.
  const opponent = sideName(players[other(you)]);
  const datetime = new Date(endedAt * 1000).toISOString();
  const time = html("time", { datetime }, pastRoundWords.when(endedAt));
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
    link.append(label, ratingChangeLabel(change));
  }
  return html("li", {}, link);
}

/**
 * How a round ended for this player, in words.
 * @param {Round} round
 */
function outcomeOf({ winner, you, reason }) {
  if (winner === "draw") return pastRoundWords.ending(words.drew, reason);
  return pastRoundWords.ending(winner === you ? words.won : words.lost, reason);
}
