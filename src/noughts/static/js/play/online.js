/** A game that the server referees. The only thing decided here is to show a tap at once. */

/** @import { ServerMessage } from "../net/protocol.js" */
/** @import { View } from "./game.js" */
/** @import { Mirror } from "./mirror.js" */

import { Seat } from "../net/seat.js";
import { advance, legalCells, mirrorOf } from "./mirror.js";

/** Refusals that say "later" rather than "no". */
const TEMPORARY = ["unavailable", "rate-limited"];

export class OnlineGame extends EventTarget {
  /** @type {Mirror | null} */
  #mirror = null;
  /** @type {{cell: number, revision: number} | null} */
  #pending = null;
  #onRefusal;

  /**
   * @param {string} token
   * @param {(code: string) => void} onRefusal
   * @param {AbortSignal} signal
   */
  constructor(token, onRefusal, signal) {
    super();
    this.#onRefusal = onRefusal;
    this.seat = new Seat(
      token,
      { received: (message) => this.#receive(message), changed: () => this.#publish() },
      signal,
    );
  }

  /** How far this tab has come, from opening a link to having an opponent. */
  get phase() {
    if (this.seat.denial) return this.seat.denial;
    if (!this.#mirror) return "connecting";
    if (this.#mirror.accepted) return "matched";
    return this.seat.undecided ? "choosing" : "inviting";
  }

  /** @returns {View} */
  view() {
    const mirror = this.#mirror;
    if (!mirror) throw new Error("There is no view while the game is connecting");
    const mayMove = mirror.status === "playing" && mirror.turn === mirror.you && !this.#pending;
    return {
      ...mirror,
      mode: "online",
      pending: this.#pending?.cell ?? null,
      playable: mayMove ? legalCells(mirror) : [],
      forfeited: mirror.reason === "left",
      connected: this.seat.connected,
    };
  }

  /** @param {number} cell */
  play(cell) {
    if (!this.#mirror || !this.view().playable.includes(cell)) return;
    this.#pending = { cell, revision: this.#mirror.revision };
    this.#sendPending();
    this.#publish();
  }

  playAgain() {
    this.seat.send({ type: "new-round" });
  }

  /** Safe to repeat: the revision lets the server count a move once at most. */
  #sendPending() {
    if (this.#pending) this.seat.send({ type: "move", ...this.#pending });
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "error") this.#refused(message.code);
    else if ("board" in message) this.#confirm(mirrorOf(message, performance.now()));
    else if (this.#mirror) this.#confirm(advance(this.#mirror, message, performance.now()));

    if (message.type === "joined") this.#sendPending();
    // The round's last move is shown with the `end` behind it, or it would offer one more turn.
    if (message.type !== "move" || message.legal?.length !== 0) this.#publish();
  }

  /** @param {Mirror | null} mirror */
  #confirm(mirror) {
    if (!mirror) {
      this.seat.send({ type: "sync" });
      return;
    }
    this.#mirror = mirror;
    if (mirror.status !== "playing" || mirror.revision !== this.#pending?.revision) {
      this.#pending = null;
    }
  }

  /** @param {string} code */
  #refused(code) {
    if (this.#pending && TEMPORARY.includes(code)) return;
    // With nothing pending, a stale move was a repeat of one that has since been confirmed.
    if (this.#pending || code !== "stale-revision") this.#onRefusal(code);
    this.#pending = null;
  }

  #publish() {
    this.dispatchEvent(new Event("change"));
  }
}
