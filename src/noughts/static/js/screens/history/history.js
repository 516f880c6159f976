/**
 * The history page: the player's recent opponents, and their rounds, newest first. Each page has an
 * address, so Back returns to it.
 */

/** @import { Round, RoundPlayer } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { sendWaitingRounds } from "../../net/device-rounds.js";
import { fetchMyRounds, replayPath } from "../../net/history.js";
import { fetchOpponents } from "../../net/opponents.js";
import { other } from "../../play/game.js";
import { urlOf } from "../../router.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t, tGroup, tNodes } from "../../wording/messages.js";
import { boardName, paceName } from "../../wording/variants.js";
import { emptyState, loadOrExplain, showDataPage } from "../data-page.js";
import { opponentList } from "../opponents/opponent-list.js";
import { newGameButton } from "../setup/new-game-button.js";
import { drawText, endingOf, ratingChangeLabel, sideName, timeLabel } from "./labels.js";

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
  const found = await loadOrExplain(loading, tGroup("notices.no-page"), signal);
  if (!found) return;
  const [page, opponents] = found;

  const people = html("section");
  opponentList(people, OPPONENTS_SHOWN, signal)(opponents);
  const heading = html("h2", { class: "list-title" }, t("history.roundsHeading"));
  heading.hidden = people.hidden;

  const turns = html("div", { class: "row" });
  if (before)
    turns.append(linkButton("secondary", "history", icon("back"), t("history.newestButton")));
  if (page.next) {
    const path = `history?before=${page.next}`;
    turns.append(linkButton("secondary", path, t("history.olderButton"), icon("forward")));
  }
  const rounds =
    page.rounds.length > 0
      ? html("ul", { class: "rounds glass" }, ...page.rounds.map(entry))
      : emptyState(tGroup("history.empty"), newGameButton(signal));
  showDataPage(t("history.title"), people, heading, rounds, turns);
}

/**
 * One round's row, which links to its replay.
 * @param {Round} round
 */
function entry(round) {
  const { id, endedAt, players, settings } = round;
  const you = /** @type {Mark} */ (round.you); // Null only in a round of other people.
  const game = [boardName(settings)];
  if (settings.correspondence) game.push(paceName(settings));
  if (settings.start?.moves) {
    game.push(t("history.retriedFrom", { number: settings.start.moves + 1 }));
  }
  const { change } = players[you];
  const link = html(
    "a",
    { href: urlOf(replayPath(id)).href },
    thumbnail(round),
    html(
      "span",
      { class: "summary" },
      html("strong", {}, outcomeOf(round)),
      html("span", { class: "versus" }, ...versus(players[other(you)])),
      html("small", {}, `${game.join(" · ")} · `, timeLabel(endedAt)),
    ),
  );
  if (change !== null) {
    const label = html("span", { class: "visually-hidden" }, t("history.ratingChangeSpoken"));
    link.append(label, ratingChangeLabel(change));
  }
  return html("li", {}, link);
}

/**
 * How a round ended for this player, in words.
 * @param {Round} round
 */
function outcomeOf({ winner, you, reason }) {
  if (winner === "draw") return drawText(reason);
  const ending = endingOf(reason);
  return winner === you ? t(`history.youWon.${ending}`) : t(`history.youLost.${ending}`);
}

/**
 * Whom a round was against, as an element's children.
 * @param {RoundPlayer} opponent
 */
function versus(opponent) {
  const name = sideName(opponent, t("history.versus.anonymous"), t("history.versus.cpu"));
  const isNamed = opponent.cpu === null && opponent.name !== null;
  return isNamed ? tNodes("history.versus.named", { name }) : [name];
}
