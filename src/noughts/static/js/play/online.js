/**
 * A game that the server referees. The client decides nothing, but shows a tap before it is
 * confirmed.
 */

/** @import { ClientMessage, ErrorBody, ServerMessage } from "../net/wire.d.ts" */
/** @import { Emoji } from "../net/protocol.js" */
/** @import { Destination } from "../net/seat.js" */
/** @import { Mark, Ratings, View } from "./game.js" */
/** @import { Mirror } from "./mirror.js" */

import { alertOnChanges } from "../alerts/game-alerts.js";
import { fetchRatings } from "../net/api.js";
import { Seat } from "../net/seat.js";
import { t } from "../wording/messages.js";
import { refusalText } from "../wording/refusals.js";
import { secondsLeft } from "./game.js";
import { absenceIn, advance, holdClocks, legalCells, mirrorOf } from "./mirror.js";

/** Refusals that say "later" rather than "no". */
const TEMPORARY = ["unavailable", "rate-limited"];
/** The causes of refusals that answer a reaction or a hint, and so never a move. */
const NOT_OF_A_MOVE = ["reaction-rate", "hint-rate", "cpu-busy"];
const RESEND_MS = 1000;
const SHORTEST_CLOCK_CHECK_MS = 2000;
/** A clock can hold more than `setTimeout` can wait, and over days the two ends drift apart. */
const LONGEST_CLOCK_CHECK_MS = 3_600_000;

/** A `Game` made of the server's confirmed state, and a move or a resignation that is pending. */
export class OnlineGame extends EventTarget {
  /** @type {Mirror | null} */
  #mirror = null;
  /** @type {{cell: number, revision: number} | null} */
  #pending = null;
  /** Until the round ends, a resignation is sent again as a pending move is. */
  #resigning = false;
  #resendTimer = 0;
  #clockCheckTimer = 0;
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
   * @param {(text: string) => void} onRefusal Takes the sentence for the player.
   * @param {AbortSignal} signal
   */
  constructor(destination, onRefusal, signal) {
    super();
    this.#paired = "paired" in destination;
    this.#onRefusal = onRefusal;
    this.seat = new Seat(
      destination,
      { received: (message) => this.#receive(message), changed: () => this.#onSeatChanged() },
      signal,
    );
    // `performance.now()` may stand still while a device sleeps, and the server's clocks do not.
    const resync = () => this.#mirror?.clocks && this.seat.send({ type: "sync" });
    document.addEventListener("visibilitychange", () => document.hidden || resync(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#clockCheckTimer));
    alertOnChanges(this, signal);
  }

  /** How far this tab has come, from opening a link to having an opponent. */
  get phase() {
    const mirror = this.#mirror;
    const { failure, undecided } = this.seat;
    const pairing = mirror ? mirror.quick && mirror.status === "waiting" : this.#paired;
    if (failure && !this.#closedByAnother)
      return pairing && failure.code === "expired" ? "called-off" : "denied";
    if (pairing) return "pairing";
    if (!mirror) return "connecting";
    if (!mirror.you || (mirror.players.X && mirror.players.O)) return "matched";
    return undecided && mirror.room === null && !mirror.challenged ? "choosing" : "inviting";
  }

  /** Whether another player deleted their data while this page saw how the round ended. */
  get #closedByAnother() {
    const mirror = this.#mirror;
    if (this.seat.failure?.cause !== "player-deleted" || mirror?.status !== "ended") return false;
    return !(mirror.you && mirror.absences[mirror.you]?.left);
  }

  /** What the screen should show now. */
  view() {
    const mirror = this.#mirror;
    if (!mirror) throw new Error("There is no view while the game is connecting");
    const nothingPending = !this.#pending && !this.#resigning;
    const mayMove = mirror.status === "playing" && mirror.turn === mirror.you && nothingPending;
    return /** @satisfies {View} */ ({
      ...mirror,
      mode: mirror.settings.cpu && mirror.you ? "cpu" : "online",
      hint: this.#hint === "asked" ? null : this.#hint,
      slow: Boolean(mirror.settings.correspondence),
      hinting: this.#hint === "asked",
      legal: mirror.status === "playing" ? legalCells(mirror) : [],
      pending: this.#pending?.cell ?? null,
      playable: mayMove ? legalCells(mirror) : [],
      resigning: this.#resigning,
      connected: this.seat.connected,
      closed: this.#closedByAnother,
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

  /**
   * Asks for another round. On the clock, or in a slow game, it is an offer, since the other may be
   * looking away.
   */
  playAgain() {
    const { clocks, slow } = this.view();
    this.#send({ type: "new-round", offer: slow || Boolean(clocks) });
  }

  /** Offers a draw, or agrees to the one that the opponent has offered. */
  offerDraw() {
    this.#send({ type: "offer-draw" });
  }

  declineDraw() {
    this.#send({ type: "decline-draw" });
  }

  /** Gives an absent opponent longer to return. */
  keepWaiting() {
    this.#send({ type: "keep-waiting" });
  }

  askForHint() {
    if (this.#send({ type: "hint" })) this.#hint = "asked";
    this.#emitChange();
  }

  undo() {
    this.#send({ type: "undo" });
  }

  /** Gives up the round, now or as soon as the server can be reached. */
  resign() {
    this.#resigning = this.#mirror?.status === "playing";
    this.#sendPending();
    this.#emitChange();
  }

  /**
   * Sends a reaction.
   * @param {Emoji} emoji
   */
  react(emoji) {
    this.#send({ type: "react", emoji });
  }

  /**
   * Sends what is not worth keeping for later, or tells the player why it cannot be sent.
   * @param {ClientMessage} message
   * @returns {boolean} Whether it was sent.
   */
  #send(message) {
    if (this.seat.connected) this.seat.send(message);
    else this.#onRefusal(t("common.unreachable"));
    return this.seat.connected;
  }

  /** Sends what is pending. That is safe to repeat: a move's revision lets it count once at most. */
  #sendPending() {
    if (this.#resigning) this.seat.send({ type: "resign" });
    else if (this.#pending) this.seat.send({ type: "move", ...this.#pending });
  }

  #onSeatChanged() {
    if (!this.seat.connected) this.#holdClocks();
    this.#emitChange();
  }

  #holdClocks() {
    this.#mirror &&= holdClocks(this.#mirror, performance.now());
  }

  /**
   * Asks for a snapshot once half of the running clock has gone with no news. A server can stop
   * without closing its sockets, and only a question shows it. A crowd of spectators does not ask.
   * @param {Mirror} mirror
   */
  #checkClockLater({ clocks, you }) {
    clearTimeout(this.#clockCheckTimer);
    if (!clocks?.running || !you) return;
    const half = (secondsLeft(clocks, clocks.running, performance.now()) * 1000) / 2;
    const check = () => this.seat.send({ type: "sync" });
    const wait = Math.min(Math.max(half, SHORTEST_CLOCK_CHECK_MS), LONGEST_CLOCK_CHECK_MS);
    this.#clockCheckTimer = setTimeout(check, wait);
  }

  /**
   * Applies a message from the server.
   * @param {ServerMessage} message
   */
  #receive(message) {
    const awaitedHint = this.#hint === "asked";
    if (message.type === "error") this.#onRefused(message);
    else if (message.type === "reaction") this.onReaction(message.mark, message.emoji);
    else if (message.type === "hint") this.#onHint(message);
    else if ("board" in message) this.#setMirror(mirrorOf(message, performance.now()));
    else if (this.#mirror) this.#setMirror(advance(this.#mirror, message, performance.now()));

    if (message.type === "joined") this.#sendPending();
    // A hint is lost with its socket, and a slow one makes the socket look dead.
    if (message.type === "joined" && awaitedHint && this.view().playable.length) this.askForHint();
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
    if (mirror.status !== "playing" || mirror.round !== this.#mirror?.round)
      this.#resigning = false;
    if (mirror.clocks !== this.#mirror?.clocks) this.#checkClockLater(mirror);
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
   * Sends what is pending again after a temporary refusal, and drops a move after any other.
   * @param {ErrorBody} refusal
   */
  #onRefused(refusal) {
    const { code, cause } = refusal;
    if (this.#hint === "asked" && cause !== "reaction-rate") this.#hint = null;
    if (NOT_OF_A_MOVE.includes(cause)) {
      this.#onRefusal(refusalText(refusal));
      return;
    }
    if (code === "unavailable") this.#holdClocks();
    if ((this.#pending || this.#resigning) && TEMPORARY.includes(code)) {
      clearTimeout(this.#resendTimer);
      this.#resendTimer = setTimeout(() => this.#sendPending(), RESEND_MS);
      return;
    }
    // With nothing pending, a stale move was a repeat of one that has since been confirmed.
    if (this.#pending || code !== "stale-revision") this.#onRefusal(refusalText(refusal));
    this.#pending = null;
  }

  #emitChange() {
    this.dispatchEvent(new Event("change"));
  }
}
