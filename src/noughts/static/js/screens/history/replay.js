/**
 * The replay page: one finished round, move by move. The address says which position is on the
 * board, so Back and a reload return to it.
 */

/** @import { Replay, Review } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { isLocked } from "../../net/access.js";
import { fetchReplay, fetchReplayLink, profilePath, replayPath } from "../../net/history.js";
import { navigate, rewriteAddress, urlOf } from "../../router.js";
import { AimPad } from "../../ui/board/aim-pad.js";
import { Board } from "../../ui/board/board.js";
import { placeOf } from "../../ui/board/cells.js";
import { html, setText } from "../../ui/dom.js";
import { markShape } from "../../ui/icons.js";
import { announce } from "../../ui/messages.js";
import { requestButton } from "../../ui/request-button.js";
import { t, tGroup } from "../../wording/messages.js";
import { boardRule, paceName } from "../../wording/variants.js";
import { loadOrExplain, showDataPage } from "../data-page.js";
import { createCpuGame, firstMoves, rememberedCpuOptions } from "../game/cpu-controls.js";
import { Coach } from "./coach.js";
import { followsMistake } from "./comments.js";
import { copyRow } from "./copy-row.js";
import { Exercise } from "./exercise.js";
import { drawText, endingOf, ratingChangeLabel, sideName } from "./labels.js";
import { positionAt, turnAt } from "./positions.js";
import { stepper } from "./stepper.js";

/** Safari refuses over 100 changes of address in 30 s, which a held arrow key would make. */
const ADDRESS_DELAY_MS = 350;

/**
 * Loads the round that the address names.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  // Chat apps add punctuation to the end of a link.
  const id = location.pathname.match(/.*\/replay\/([0-9a-z]*)/i)?.[1] ?? "";
  const replay = await loadOrExplain(fetchReplay(id), tGroup("replay.missing"), signal);
  if (replay) showReplay(replay, signal);
}

/**
 * Shows the board, the step buttons and the coach.
 * @param {Replay} replay
 * @param {AbortSignal} signal
 */
function showReplay(replay, signal) {
  const { id, boards, moves, rows, columns, settings, winner } = replay;
  /** @type {Exercise | null} */
  let exercise = null;
  let addressTimer = 0;

  const view = () => exercise?.view() ?? positionAt(replay, steps.ply());
  const board = new Board(replay, (cell, sure) => (sure ? play(cell) : pad.aimAt(cell)));
  const pad = new AimPad({ view: () => ({ ...view(), rows, columns }), play }, board);
  const caption = html("p", { class: "caption" });
  const steps = stepper(plyInAddress(moves.length), moves.length, caption, step, signal);
  const retry = requestButton("primary", tryAgain, t("replay.tryAgainButton"));
  const callbacks = { goTo: steps.goTo, startExercise, showAnswer, redraw: draw };
  const coach = new Coach(replay, retry, callbacks, signal);

  function draw() {
    const ply = steps.ply();
    pad.clear();
    board.draw(view());
    board.element.classList.toggle("trying", Boolean(exercise?.isOpen));
    const before = exercise && t("replay.caption.beforeMove", { number: ply + 1 });
    setText(caption, before ?? captionAt(replay, ply));
    caption.dataset.mark = ply === moves.length ? winner : "";
    coach.draw(ply, exercise);
  }

  /**
   * Draws the position that was stepped to, and announces it.
   * @param {number} ply
   */
  function step(ply) {
    exercise = null;
    draw();
    const cell = moves[ply - 1];
    if (ply > 0) {
      announce(t("replay.playedSpoken", { mark: boards[ply][cell], ...placeOf(cell, columns) }));
    }
    announce(captionAt(replay, ply));
    if (coach.words) announce(coach.words);
    clearTimeout(addressTimer);
    addressTimer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
  }

  function writeAddress() {
    rewriteAddress(replayPath(id, steps.ply() < moves.length ? steps.ply() : undefined));
  }

  /**
   * Goes back to before the mistake on the board, and lets the player move there.
   * @param {Review} review
   */
  function startExercise(review) {
    steps.goTo(steps.ply() - 1);
    exercise = new Exercise(replay, review, steps.ply());
    drawExercise();
    board.focus();
  }

  /**
   * Takes a try at the exercise.
   * @param {number} cell
   */
  async function play(cell) {
    if (!view().playable.includes(cell)) return;
    const answered = exercise?.play(cell);
    drawExercise();
    await answered;
    board.draw(view());
  }

  function showAnswer() {
    exercise?.showAnswer();
    drawExercise();
  }

  function drawExercise() {
    draw();
    announce(coach.words);
  }

  /** Starts a game against the CPU from this position, or from just before its mistake. */
  async function tryAgain() {
    const atMistake = !exercise && coach.review && followsMistake(coach.review, steps.ply());
    const ply = steps.ply() - (atMistake ? 1 : 0);
    const you = exercise || atMistake ? turnAt(ply) : (replay.you ?? turnAt(ply));
    const level = settings.cpu ?? rememberedCpuOptions().level;
    const found = exercise?.found ?? null;
    const path = await createCpuGame(settings, { level, you }, { round: id, moves: ply });
    if (signal.aborted) return;
    if (found !== null) firstMoves.set(path, found);
    writeAddress();
    navigate(path);
  }

  signal.addEventListener("abort", () => clearTimeout(addressTimer));
  draw();
  const page = showDataPage(
    t(`replay.title.${settings.variant}`),
    html(
      "div",
      { class: "replay" },
      html("div", { class: "sides glass" }, side(replay, "X"), side(replay, "O")),
      board.element,
      pad.element,
      steps.element,
      coach.element,
      html(
        "div",
        { class: "stack about" },
        copyRow(urlOf(replayPath(id)).href, fetchReplayLink(id), t("replay.link.label")),
        ...notes(replay).map((note) => html("p", { class: "hint" }, note)),
      ),
    ),
  );
  page.classList.add("replay-page");
}

/**
 * The position that the address names, or else the last.
 * @param {number} last
 */
function plyInAddress(last) {
  const named = new URLSearchParams(location.search).get("move") ?? "";
  return /^\d+$/.test(named) ? Math.min(Number(named), last) : last;
}

/**
 * The sentences on how a round was played.
 * @param {Replay} replay
 */
function notes({ device, settings }) {
  const onDevice = settings.cpu ? "replay.notes.cpuOnDevice" : "replay.notes.sharedDevice";
  return [
    settings.start?.moves ? t("replay.notes.earlierMoves", { count: settings.start.moves }) : "",
    device ? t(onDevice) : "",
    settings.variant === "classic" ? "" : boardRule(settings),
    settings.correspondence ? t("replay.notes.pace", { pace: paceName(settings) }) : "",
  ].filter(Boolean);
}

/**
 * The caption of a position: its move number, or the result.
 * @param {Replay} replay
 * @param {number} ply
 */
function captionAt({ moves, winner, reason }, ply) {
  if (ply === moves.length) {
    if (winner === "draw") return drawText(reason);
    return t(`replay.markWins.${endingOf(reason)}`, { mark: winner });
  }
  if (ply === 0) return t("replay.caption.emptyBoard");
  return t("replay.caption.move", { number: ply, total: moves.length });
}

/**
 * One player's name, mark and rating.
 * @param {Replay} replay
 * @param {Mark} mark
 */
function side({ device, players, settings, you }, mark) {
  const { name, account, rating, change } = players[mark];
  let nameless = t("replay.playerLabel.anonymous");
  if (mark === you) nameless = t("replay.playerLabel.you");
  else if (device && !settings.cpu) nameless = t("replay.playerLabel.byMark", { mark });
  const element =
    account && name && !isLocked()
      ? html("a", { href: urlOf(profilePath(name)).href })
      : html("div");
  const spokenMark = html("span", { class: "visually-hidden", translate: "no" }, `${mark}: `);
  const shownName = sideName(players[mark], nameless, t("replay.playerLabel.cpu"));
  element.append(spokenMark, markShape(mark), shownName);
  if (change !== null) {
    element.append(html("span", { class: "standing" }, `${rating} `, ratingChangeLabel(change)));
  }
  return element;
}
