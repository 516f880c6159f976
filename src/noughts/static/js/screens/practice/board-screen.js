/** What a puzzle and an introduction share: the game screen's layout, and a board of positions. */

/** @import { Variant } from "../../net/protocol.js" */
/** @import { PositionView } from "../../net/wire.d.ts" */

import { PRACTICE_PATH } from "../../net/practice.js";
import { placeOf } from "../../ui/board/cells.js";
import { linkButton } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/messages.js";
import { showScreen } from "../../ui/screen.js";
import { t } from "../../wording/messages.js";
import { consequences } from "../game/commentary.js";

/**
 * Shows a board under a title bar and a banner, with its status and tools.
 * @param {{title: string, subtitle: HTMLElement}} titles
 * @param {Record<"banner" | "board" | "status", HTMLElement>} parts
 * @param {HTMLElement[]} tools
 */
export function showBoardScreen({ title, subtitle }, { banner, board, status }, ...tools) {
  const back = linkButton("quiet", PRACTICE_PATH, icon("back"), t("practice.title"));
  back.setAttribute("aria-label", t("practice.back"));
  const titles = html("hgroup", {}, html("h1", {}, title), subtitle);
  const screen = html(
    "div",
    { class: "screen game exercise" },
    html("header", { class: "title-bar" }, back, titles),
    banner,
    board,
    status,
    html("div", { class: "tools" }, ...tools),
  );
  showScreen(screen);
  return screen;
}

/** The headline and the note under the board, which are announced as they change. */
export class Status {
  #headline = html("p", { class: "headline" });
  #note = html("p", { class: "note" });

  /** @param {HTMLElement[]} controls */
  constructor(...controls) {
    this.element = html("div", { class: "status" }, this.#headline, this.#note, ...controls);
  }

  /**
   * Redraws it.
   * @param {object} text
   * @param {string} text.headline
   * @param {string} text.note
   * @param {string | null} text.warning In place of the note.
   * @param {boolean} text.over It then becomes a card.
   */
  draw({ headline, note, warning, over }) {
    if (setText(this.#headline, headline)) announce(headline);
    if (setText(this.#note, warning ?? note)) announce(warning ?? note);
    this.#note.classList.toggle("warning", warning !== null);
    this.element.classList.toggle("result", over);
    this.element.classList.toggle("glass", over);
  }
}

/**
 * The size of a position's board, as `Board` takes it.
 * @param {Variant} variant
 * @param {PositionView} position
 */
export function boardSize(variant, { rows, columns }) {
  return { rows, columns, settings: { variant } };
}

/**
 * Tells a screen reader of a move, and of what it did besides placing a mark.
 * @param {PositionView} before
 * @param {PositionView} after
 */
export function announceMove(before, after) {
  const { lastMove, columns, result } = after;
  if (lastMove !== null) {
    announce(t("replay.playedSpoken", { mark: before.turn, ...placeOf(lastMove, columns) }));
  }
  const status = result ? "ended" : "playing";
  for (const sentence of consequences(before, { ...after, status, pending: null, playable: [] })) {
    announce(sentence);
  }
}
