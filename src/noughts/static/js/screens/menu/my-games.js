/** The menu's list of this player's unfinished games. */

/** @import { HeldSeat } from "../../net/wire.d.ts" */

import { fetchMyGames } from "../../net/api.js";
import { gamePath, roomPath } from "../../net/links.js";
import { saveSeatKeyInTab } from "../../net/seat-keys.js";
import { canPlayOffline } from "../../offline.js";
import { other } from "../../play/game.js";
import { urlOf } from "../../router.js";
import { boardName, common, game as gameWords, menu as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { chosenName, html } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { playerName } from "../../ui/player-name.js";

/**
 * The list, which reloads when the page is shown again.
 * @param {AbortSignal} signal
 */
export function myGames(signal) {
  const section = html("section", { class: "my-games", "aria-label": words.games });

  function load() {
    fetchMyGames().then(
      (games) => section.replaceChildren(...listOf(games)),
      () => {
        const offline = canPlayOffline() ? words.offlineButPlayable : words.offline;
        const why = hint(navigator.onLine ? words.gamesFailed : offline);
        section.replaceChildren(why, button("quiet", load, common.tryAgain));
      },
    );
  }

  // Someone may have moved while the player was in another app.
  document.addEventListener("visibilitychange", () => document.hidden || load(), { signal });
  load();
  return section;
}

/**
 * The heading and rows, or the empty state.
 * @param {HeldSeat[]} games
 */
function listOf(games) {
  if (games.length === 0) return [hint(words.noGames)];
  return [html("h2", {}, words.games), html("ul", { class: "glass" }, ...games.map(entry))];
}

/**
 * One game's row.
 * @param {HeldSeat} game
 */
function entry(game) {
  const { token, key, you, score, room, settings } = game;
  const details = [
    boardName(settings),
    words.playingAs(you),
    words.ago(Date.now() / 1000 - game.touchedAt),
  ];
  if (game.accepted) details.splice(2, 0, words.score(score[you], score[other(you)]));
  const link = html(
    "a",
    { href: urlOf(room === null ? gamePath(token) : roomPath(room)).href },
    markShape(you),
    html(
      "span",
      {},
      html("strong", {}, stateOf(game)),
      opponentLine(game),
      html("small", {}, details.join(" · ")),
    ),
    icon("forward"),
  );
  // The cookie cannot tell the seats apart when this player holds both.
  if (room === null) link.addEventListener("click", () => saveSeatKeyInTab(token, key));
  return html("li", {}, link);
}

/**
 * The opponent and the room, where they have names.
 * @param {HeldSeat} game
 */
function opponentLine({ opponent, room, settings: { cpu } }) {
  const opponentName = cpu
    ? words.cpu(gameWords.levels[cpu])
    : opponent?.name && playerName(opponent, "");
  const parts = [
    ...(opponentName ? [words.versus, opponentName] : []),
    ...(room === null ? [] : [html("span", {}, words.inRoom), chosenName(room)]),
  ];
  return parts.length > 0 ? html("span", { class: "opponent" }, ...parts) : "";
}

/**
 * What a game is waiting for, in words.
 * @param {HeldSeat} game
 */
function stateOf({ accepted, status, turn, you, room }) {
  if (!accepted) return room === null ? words.invited : words.roomOpen;
  if (status === "waiting") return words.notStarted;
  if (status === "ended") return words.awayTooLong;
  return turn === you ? words.yourTurn : words.theirTurn;
}

/**
 * A line of small text.
 * @param {string} text
 */
function hint(text) {
  return html("p", { class: "hint" }, text);
}
