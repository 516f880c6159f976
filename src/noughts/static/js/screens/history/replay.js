/** One finished round, move by move. It opens on the last position. */

/** @import { Replay, Side } from "../../net/records.js" */
/** @import { Mark } from "../../play/game.js" */

import { fetchReplay, profilePath, replayPath } from "../../net/records.js";
import { urlOf } from "../../router.js";
import { game, recordWords, replayWords as words } from "../../strings.js";
import { Board, placeOf } from "../../ui/board.js";
import { html, setText } from "../../ui/dom.js";
import { markShape } from "../../ui/icons.js";
import { announce } from "../../ui/messages.js";
import { playerName } from "../../ui/player-name.js";
import { copyRow } from "./copy-row.js";
import { changeFigure } from "./figures.js";
import { loaded, showPage } from "./page.js";
import { stepper } from "./stepper.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  // Chat apps add punctuation to the end of a link.
  const id = location.pathname.match(/.*\/replay\/([0-9a-z]*)/i)?.[1] ?? "";
  const replay = await loaded(fetchReplay(id), words.missing, signal);
  if (replay) showReplay(replay, signal);
}

/**
 * @param {Replay} replay
 * @param {AbortSignal} signal
 */
function showReplay(replay, signal) {
  const { id, boards, moves, players, winner } = replay;
  const board = new Board(replay, () => {});
  const caption = html("p", { class: "caption" });

  /** @param {number} ply How many moves have been played. */
  function draw(ply) {
    const over = ply === moves.length;
    board.draw({
      board: [...boards[ply]].map((cell) => (cell === "X" || cell === "O" ? cell : null)),
      turn: "X",
      pending: null,
      playable: [],
      lastMove: moves[ply - 1] ?? null,
      line: over ? replay.line : null,
    });
    setText(caption, captionAt(replay, ply));
    caption.dataset.mark = over ? winner : "";
  }

  /** @param {number} ply */
  function step(ply) {
    draw(ply);
    const cell = moves[ply - 1];
    if (ply > 0) announce(game.played(boards[ply][cell], placeOf(cell, replay.columns)));
    announce(captionAt(replay, ply));
  }

  draw(moves.length);
  showPage(
    words.title,
    html(
      "div",
      { class: "stack replay" },
      html("div", { class: "sides glass" }, side("X", players.X), side("O", players.O)),
      board.element,
      caption,
      stepper(moves.length, step, signal),
      copyRow(urlOf(replayPath(id)).href, words.link),
    ),
  );
}

/**
 * @param {Replay} replay
 * @param {number} ply
 */
function captionAt({ moves, winner, reason }, ply) {
  if (ply < moves.length) return ply === 0 ? words.start : words.move(ply, moves.length);
  return winner === "draw" ? words.draw : recordWords.ending(words.wins(winner), reason);
}

/**
 * @param {Mark} mark
 * @param {Side} player
 */
function side(mark, player) {
  const { name, account, rating, change } = player;
  const element =
    account && name ? html("a", { href: urlOf(profilePath(name)).href }) : html("div");
  const spokenMark = html("span", { class: "visually-hidden" }, `${mark}: `);
  element.append(spokenMark, markShape(mark), playerName(player, recordWords.anonymous));
  if (change !== null) {
    element.append(html("span", { class: "standing" }, `${rating} `, changeFigure(change)));
  }
  return element;
}
