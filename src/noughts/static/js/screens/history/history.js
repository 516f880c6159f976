/**
 * The history page: the player's recent opponents, and their rounds, newest first. Each page has an
 * address, so Back returns to it.
 */

/** @import { Round } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { sendWaitingRounds } from "../../net/device-rounds.js";
import { fetchMyRounds, replayPath } from "../../net/history.js";
import { fetchOpponents } from "../../net/opponents.js";
import { other } from "../../play/game.js";
import { urlOf } from "../../router.js";
import { pastRoundWords, historyWords as words } from "../../strings/history.js";
import { boardName, notices, paceName } from "../../strings.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { emptyState, loadOrExplain, showDataPage } from "../data-page.js";
import { opponentList } from "../opponents/opponent-list.js";
import { newGameButton } from "../setup/new-game-button.js";
import { ratingChangeLabel, sideName, timeLabel } from "./labels.js";

/** The rest are a tap away, so that they do not push the rounds out of sight. */
const OPPONENTS_SHOWN = 3;

/**
 * Shows the page of rounds that the address names.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const before = new URLSearchParams(location.search).get("before");
  if (!before) await sendWaitingRounds();
  const loading = Promise.all([fetchMyRounds(before), before ? [] : fetchOpponents()]);
  const found = await loadOrExplain(loading, notices["no-page"], signal);
  if (!found) return;
  const [page, opponents] = found;

  const people = html("section");
  opponentList(people, OPPONENTS_SHOWN, signal)(opponents);
  const heading = html("h2", { class: "list-title" }, words.rounds);
  heading.hidden = people.hidden;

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
  showDataPage(words.title, people, heading, rounds, turns);
}

/**
 * One round's row, which links to its replay.
 * @param {Round} round
 */
function entry(round) {
  const { id, endedAt, players, settings } = round;
  const you = /** @type {Mark} */ (round.you); // Null only in a round of other people.
  const opponent = sideName(players[other(you)]);
  const game = [boardName(settings)];
  if (settings.correspondence) game.push(paceName(settings));
  if (settings.start?.moves) game.push(words.retried(settings.start.moves + 1));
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
      html("small", {}, `${game.join(" · ")} · `, timeLabel(endedAt)),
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
