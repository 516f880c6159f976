/**
 * A game that the server referees. The client decides nothing, but shows a tap before it is
 * confirmed.
 */

/** @import { ServerMessage } from "../net/wire.d.ts" */
/** @import { Emoji } from "../net/protocol.js" */
/** @import { Destination } from "../net/seat.js" */
/** @import { Mark, Ratings, View } from "./game.js" */
/** @import { Mirror } from "./mirror.js" */

import { fetchRatings } from "../net/api.js";
import { Seat } from "../net/seat.js";
import { absenceIn, advance, legalCells, mirrorOf } from "./mirror.js";

/** Refusals that say "later" rather than "no". */
const TEMPORARY = ["unavailable", "rate-limited"];
const RESEND_MS = 1000;

/** A `Game` made of the server's confirmed state and at most one pending move. */
export class OnlineGame extends EventTarget {
  /** @type {Mirror | null} */
  #mirror = null;
  /** @type {{cell: number, revision: number} | null} */
  #pending = null;
  #resendTimer = 0;
  /** @type {number | "asked" | null} For the position on the board, and dropped with it. */
  #hint = null;
  /** @type {{roundId: string, ratings: Ratings | null} | null} The last that were asked for. */
  #rated = null;
  #paired;
  #onRefusal;
  /** @type {(mark: Mark, emoji: string) => void} */
  onReaction = () => {};

  /**
   * @param {Destination} destination
   * @param {(code: string) => void} onRefusal
   * @param {AbortSignal} signal
   */
  constructor(destination, onRefusal, signal) {
    super();
    this.#paired = "paired" in destination;
    this.#onRefusal = onRefusal;
    this.seat = new Seat(
      destination,
      { received: (message) => this.#receive(message), changed: () => this.#emitChange() },
      signal,
    );
    // `performance.now()` may stand still while a device sleeps, and the server's clocks do not.
    const resync = () => this.#mirror?.clocks && this.seat.send({ type: "sync" });
    document.addEventListener("visibilitychange", () => document.hidden || resync(), { signal });
  }

  /** How far this tab has come, from opening a link to having an opponent. */
  get phase() {
    const mirror = this.#mirror;
    const { failure, undecided } = this.seat;
    const pairing = mirror ? mirror.quick && mirror.status === "waiting" : this.#paired;
    if (failure) return pairing && failure.code === "expired" ? "called-off" : "denied";
    if (pairing) return "pairing";
    if (!mirror) return "connecting";
    if (!mirror.you || (mirror.players.X && mirror.players.O)) return "matched";
    return undecided && mirror.room === null ? "choosing" : "inviting";
  }

  /** What the screen should show now. */
  view() {
    const mirror = this.#mirror;
    if (!mirror) throw new Error("There is no view while the game is connecting");
    const mayMove = mirror.status === "playing" && mirror.turn === mirror.you && !this.#pending;
    return /** @satisfies {View} */ ({
      ...mirror,
      mode: mirror.settings.cpu && mirror.you ? "cpu" : "online",
      hint: this.#hint === "asked" ? null : this.#hint,
      hinting: this.#hint === "asked",
      legal: mirror.status === "playing" ? legalCells(mirror) : [],
      pending: this.#pending?.cell ?? null,
      playable: mayMove ? legalCells(mirror) : [],
      connected: this.seat.connected,
      absence: absenceIn(mirror),
      ratings: this.#rated?.roundId === mirror.roundId ? this.#rated.ratings : null,
    });
  }

  /**
   * Sends a move if the cell is playable, and shows it as pending.
   * @param {number} cell
   */
  play(cell) {
    if (!this.#mirror || !this.view().playable.includes(cell)) return;
    this.#pending = { cell, revision: this.#mirror.revision };
    this.#sendPending();
    this.#emitChange();
  }

  playAgain() {
    this.seat.send({ type: "new-round" });
  }

  askForHint() {
    this.#hint = "asked";
    this.seat.send({ type: "hint" });
    this.#emitChange();
  }

  undo() {
    this.seat.send({ type: "undo" });
  }

  resign() {
    this.seat.send({ type: "resign" });
  }

  /**
   * Sends a reaction.
   * @param {Emoji} emoji
   */
  react(emoji) {
    this.seat.send({ type: "react", emoji });
  }

  /** Sends the pending move. It is safe to repeat: its revision lets it count once at most. */
  #sendPending() {
    if (this.#pending) this.seat.send({ type: "move", ...this.#pending });
  }

  /**
   * Applies a message from the server.
   * @param {ServerMessage} message
   */
  #receive(message) {
    if (message.type === "error") this.#onRefused(message.code);
    else if (message.type === "reaction") this.onReaction(message.mark, message.emoji);
    else if (message.type === "hint") this.#onHint(message);
    else if ("board" in message) this.#setMirror(mirrorOf(message, performance.now()));
    else if (this.#mirror) this.#setMirror(advance(this.#mirror, message, performance.now()));

    if (message.type === "joined") this.#sendPending();
    // The round's last move is shown with the `end` behind it, or it would offer one more turn.
    if (message.type !== "move" || message.legal?.length !== 0) this.#emitChange();
  }

  /**
   * Keeps a hint, if it is for the position on the board.
   * @param {{cell: number, revision: number}} hint
   */
  #onHint({ cell, revision }) {
    if (this.#hint === "asked" && revision === this.#mirror?.revision) this.#hint = cell;
  }

  /**
   * Takes the new confirmed state, or asks for a snapshot if a message was missed.
   * @param {Mirror | null} mirror
   */
  #setMirror(mirror) {
    if (!mirror) {
      this.seat.send({ type: "sync" });
      return;
    }
    // An undo keeps the revision, so it is a new board that shows a hint to be out of date.
    if (mirror.board !== this.#mirror?.board || mirror.status !== "playing") this.#hint = null;
    this.#mirror = mirror;
    if (mirror.status !== "playing" || mirror.revision !== this.#pending?.revision) {
      this.#pending = null;
    }
    if (mirror.rated && mirror.roundId && mirror.roundId !== this.#rated?.roundId) {
      this.#loadRatings(mirror.roundId);
    }
  }

  /**
   * Fetches the ratings that a round has changed.
   * @param {string} roundId
   */
  async #loadRatings(roundId) {
    this.#rated = { roundId, ratings: null };
    const asked = this.#rated;
    try {
      asked.ratings = await fetchRatings(roundId);
      this.#emitChange();
    } catch {
      // The result stands without them, and the server's next message brings another try.
      if (this.#rated === asked) this.#rated = null;
    }
  }

  /**
   * Sends the pending move again after a temporary refusal, and drops it after any other.
   * @param {string} code
   */
  #onRefused(code) {
    if (this.#hint === "asked") this.#hint = null;
    if (this.#pending && TEMPORARY.includes(code)) {
      clearTimeout(this.#resendTimer);
      this.#resendTimer = setTimeout(() => this.#sendPending(), RESEND_MS);
      return;
    }
    // With nothing pending, a stale move was a repeat of one that has since been confirmed.
    if (this.#pending || code !== "stale-revision") this.#onRefusal(code);
    this.#pending = null;
  }

  #emitChange() {
    this.dispatchEvent(new Event("change"));
  }
}
