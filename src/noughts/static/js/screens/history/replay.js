/** The replay page: one finished round, move by move. It opens on the last position. */

/** @import { Replay, RoundPlayer } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { fetchReplay, fetchReplayLink, profilePath, replayPath } from "../../net/history.js";
import { urlOf } from "../../router.js";
import { pastRoundWords, replayWords as words } from "../../strings/history.js";
import { boardRule, game, paceName } from "../../strings.js";
import { Board } from "../../ui/board/board.js";
import { cellName } from "../../ui/board/cells.js";
import { html, setText } from "../../ui/dom.js";
import { markShape } from "../../ui/icons.js";
import { announce } from "../../ui/messages.js";
import { loadOrExplain, showDataPage } from "../data-page.js";
import { Coach } from "./coach.js";
import { copyRow } from "./copy-row.js";
import { ratingChangeLabel, sideName } from "./labels.js";
import { stepper } from "./stepper.js";

/**
 * Loads the round that the address names.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  // Chat apps add punctuation to the end of a link.
  const id = location.pathname.match(/.*\/replay\/([0-9a-z]*)/i)?.[1] ?? "";
  const replay = await loadOrExplain(fetchReplay(id), words.missing, signal);
  if (replay) showReplay(replay, signal);
}

/**
 * Shows the board, the step buttons and the coach.
 * @param {Replay} replay
 * @param {AbortSignal} signal
 */
function showReplay(replay, signal) {
  const { id, boards, moves, players, settings, winner } = replay;
  const board = new Board(replay, () => {});
  const caption = html("p", { class: "caption" });
  const steps = stepper(moves.length, caption, step, signal);
  const coach = new Coach(replay, { goTo: steps.goTo, onReady: () => draw(steps.ply()) });

  /**
   * Draws one position.
   * @param {number} ply How many moves have been played.
   */
  function draw(ply) {
    const over = ply === moves.length;
    board.draw({
      board: [...boards[ply]].map((cell) => (cell === "X" || cell === "O" ? cell : null)),
      turn: ply % 2 === 0 ? "X" : "O",
      pending: null,
      playable: [],
      lastMove: moves[ply - 1] ?? null,
      line: over ? replay.line : null,
      result: over ? winner : null,
      extras: replay.extras[ply],
      hint: coach.betterAt(ply),
    });
    setText(caption, captionAt(replay, ply));
    caption.dataset.mark = over ? winner : "";
    coach.draw(ply);
  }

  /**
   * Draws one position, and announces it.
   * @param {number} ply
   */
  function step(ply) {
    draw(ply);
    const cell = moves[ply - 1];
    if (ply > 0) announce(game.played(boards[ply][cell], cellName(cell, replay.columns)));
    announce(captionAt(replay, ply));
    if (coach.words) announce(coach.words);
  }

  draw(moves.length);
  const sides = html("div", { class: "sides glass" }, side("X", players.X), side("O", players.O));
  const page = showDataPage(
    words.title(settings.variant),
    html(
      "div",
      { class: "stack replay" },
      html("div", { class: "stack" }, sides, board.element, steps.element),
      html(
        "div",
        { class: "stack" },
        coach.element,
        copyRow(urlOf(replayPath(id)).href, fetchReplayLink(id), words.link),
        settings.variant === "classic" ? "" : html("p", { class: "hint" }, boardRule(settings)),
        settings.correspondence ? html("p", { class: "hint" }, words.pace(paceName(settings))) : "",
      ),
    ),
  );
  page.classList.add("replay-page");
}

/**
 * The caption of a position: its move number, or the result.
 * @param {Replay} replay
 * @param {number} ply
 */
function captionAt({ moves, winner, reason }, ply) {
  if (ply < moves.length) return ply === 0 ? words.start : words.move(ply, moves.length);
  return pastRoundWords.ending(winner === "draw" ? words.draw : words.wins(winner), reason);
}

/**
 * One player's name, mark and rating.
 * @param {Mark} mark
 * @param {RoundPlayer} player
 */
function side(mark, player) {
  const { name, account, rating, change } = player;
  const element =
    account && name ? html("a", { href: urlOf(profilePath(name)).href }) : html("div");
  const spokenMark = html("span", { class: "visually-hidden" }, `${mark}: `);
  element.append(spokenMark, markShape(mark), sideName(player));
  if (change !== null) {
    element.append(html("span", { class: "standing" }, `${rating} `, ratingChangeLabel(change)));
  }
  return element;
}
