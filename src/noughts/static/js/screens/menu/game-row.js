/** One of the player's games, as a row on the menu. */

/** @import { MyGame } from "../../net/wire.d.ts" */

import { gamePath, roomPath } from "../../net/links.js";
import { saveSeatKeyInTab } from "../../net/seat-keys.js";
import { other } from "../../play/game.js";
import { urlOf } from "../../router.js";
import { button } from "../../ui/controls.js";
import { chosenName, html, setChildren, setText } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { playerName } from "../../ui/player-name.js";
import { formatAgo, formatTimeLeft } from "../../wording/formats.js";
import { t } from "../../wording/messages.js";
import { boardName, paceName } from "../../wording/variants.js";

/**
 * The row, and a function that redraws it. Its link and button last, and so keep the focus.
 * @param {MyGame} first
 * @param {(game: MyGame) => void} onClose Called when the player asks to close the game's room.
 */
export function gameRow(first, onClose) {
  const { token, key, room } = first;
  const badge = html("div", { class: "badge" });
  const [heading, details] = [html("div", { class: "heading" }), html("small")];
  const time = html("small", { class: "time" });
  const text = html("div", { class: "summary" }, heading, details, time);
  const link = html("a", {}, badge, text);
  // The cookie cannot tell the seats apart when this player holds both.
  if (room === null) link.addEventListener("click", () => saveSeatKeyInTab(token, key));
  const close = button("quiet", () => onClose(first), icon("close"));
  close.setAttribute("aria-label", t("myGames.closeRoomButton"));
  const element = html("li", {}, link, close);

  /** @param {MyGame} game */
  function draw(game) {
    if (game.declined) link.removeAttribute("href");
    else link.href = urlOf(room === null ? gamePath(token) : roomPath(room)).href;
    element.classList.toggle("needs-you", game.needsYou);
    close.hidden = room === null || game.status === "playing";
    setChildren(badge, ...badgeOf(game));
    const names = namesOf(game);
    const state = html("strong", {}, stateOf(game));
    setChildren(heading, ...(names.length > 0 ? names : [state]));
    setChildren(details, ...(names.length > 0 ? [state, " · "] : []), detailsOf(game));
    setText(time, timeOf(game));
  }

  return { element, draw };
}

/**
 * The player's mark, or an icon for a game that has no opponent yet.
 * @param {MyGame} game
 */
function badgeOf({ accepted, challenged, room, you }) {
  if (!accepted && room !== null) return [icon("door")];
  if (!accepted) return [icon(challenged ? "swords" : "link")];
  return [
    markShape(you),
    html("span", { class: "visually-hidden" }, t("myGames.yourMark", { mark: you })),
  ];
}

/**
 * The room and the opponent, where the game has them.
 * @param {MyGame} game
 */
function namesOf({ accepted, challenged, opponent, room, settings: { cpu } }) {
  if (cpu) return [html("span", {}, t("myGames.cpuAtLevel", { level: t(`levels.${cpu}`) }))];
  const person = accepted ? (opponent ?? { name: null, account: false }) : challenged;
  return [
    ...(room === null ? [] : [chosenName(room)]),
    ...(person ? [playerName(person, t("names.anonymous"))] : []),
  ];
}

/**
 * The variant, and the score once there is one. An invite gives its pace instead.
 * @param {MyGame} game
 */
function detailsOf({ accepted, score, settings, you }) {
  const parts = [boardName(settings)];
  if (!accepted) parts.push(paceName(settings));
  // The score against the CPU is the one that the browser keeps, across all of its games.
  const hasScore = !settings.cpu && score.X + score.O + score.draw > 0;
  if (hasScore) parts.push(t("myGames.score", { yours: score[you], theirs: score[other(you)] }));
  return parts.join(" · ");
}

/**
 * The time on a game's clock, or else how long ago it was touched.
 * @param {MyGame} game
 */
function timeOf({ timeLeft, touchedAt }) {
  if (timeLeft) {
    if (timeLeft < 60) return t("myGames.underOneMinuteLeft");
    return t("myGames.timeLeft", { time: formatTimeLeft(timeLeft, "narrow") });
  }
  const age = Date.now() / 1000 - touchedAt;
  return age < 60 ? t("myGames.justNow") : formatAgo(age);
}

/**
 * How a game stands, in words.
 * @param {MyGame} game
 */
function stateOf(game) {
  const { you } = game;
  if (game.declined) return t("myGames.states.challengeDeclined");
  if (game.challenged) return t("myGames.states.challengeSent");
  if (!game.accepted)
    return game.room === null ? t("myGames.states.invited") : t("myGames.states.roomOpen");
  if (game.status === "waiting") return t("myGames.states.notStarted");
  if (game.status === "playing") {
    const isDrawOffered = game.drawOffer === other(you);
    if (game.turn === you)
      return isDrawOffered ? t("myGames.states.yourTurnOrDraw") : t("myGames.states.yourTurn");
    return isDrawOffered ? t("myGames.states.drawOffered") : t("myGames.states.theirTurn");
  }
  if (game.needsYou) return t("myGames.states.opponentWantsRematch");
  if (game.offer === you) return t("myGames.states.rematchSent");
  if (game.absentee === you) return t("myGames.states.awayTooLong");
  if (game.result === null) return t("myGames.states.noResult");
  if (game.result === "draw") return t("myGames.states.drawn");
  return game.result === you ? t("myGames.states.won") : t("myGames.states.lost");
}
