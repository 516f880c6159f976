/** The list of challenges that this player has received, to accept, decline or block. */

/** @import { Challenge } from "../../net/wire.d.ts" */

import { RequestError } from "../../net/api.js";
import { gamePath } from "../../net/links.js";
import { declineChallenge } from "../../net/opponents.js";
import { button, linkButton } from "../../ui/controls.js";
import { html, setChildren, setText } from "../../ui/dom.js";
import { announce, toast } from "../../ui/messages.js";
import { playerName } from "../../ui/player-name.js";
import { t, tNodes } from "../../wording/messages.js";
import { boardName, paceName } from "../../wording/variants.js";

/** How long a challenge that has closed stays in the list, to say so. */
const CLOSED_MS = 6000;

/**
 * Fills a section with the list, and returns the function that draws the open challenges.
 * @param {HTMLElement} section It is hidden while the list is empty.
 * @param {() => void} onChange Called once the player has declined one.
 * @returns {(challenges: Challenge[]) => void}
 */
export function challengeList(section, onChange) {
  const list = html("ul", { class: "glass" });
  /** @type {Map<string, ChallengeRow>} By token, for as long as the server lists each. */
  const rows = new Map();
  const hideIfEmpty = () => section.toggleAttribute("hidden", !list.hasChildNodes());

  section.classList.add("people", "challenges");
  section.setAttribute("aria-label", t("challenges.receivedTitle"));
  section.append(html("h2", {}, t("challenges.receivedTitle")), list);
  return (challenges) => {
    for (const [token, row] of rows) {
      if (challenges.some((challenge) => challenge.token === token)) continue;
      row.close();
      rows.delete(token);
    }
    for (const challenge of challenges) {
      let row = rows.get(challenge.token);
      if (!row) {
        row = new ChallengeRow(challenge.token, { onAnswered: onChange, onRemoved: hideIfEmpty });
        rows.set(challenge.token, row);
        // At the end, so that no Accept moves from under a finger.
        list.append(row.element);
        announce(t("challenges.arrived"));
      }
      row.draw(challenge);
    }
    hideIfEmpty();
  };
}

/** One challenge's row. */
class ChallengeRow {
  #token;
  #callbacks;
  #about;
  #answers;
  #actions = html("div", { class: "actions" });
  #problem = html("p", { class: "error", role: "alert" });
  #asking = false;
  #sending = false;
  #closed = false;

  /**
   * @param {string} token
   * @param {{onAnswered(): void, onRemoved(): void}} callbacks
   */
  constructor(token, callbacks) {
    this.#token = token;
    this.#callbacks = callbacks;
    this.#about = html("div", { class: "about", id: `challenge-${token}` });
    this.#answers = [
      linkButton("secondary", gamePath(token), t("challenges.acceptButton")),
      button("quiet", () => this.#decline({ block: false }), t("challenges.declineButton")),
      button("quiet", () => this.#askToBlock(), t("challenges.blockButton")),
    ];
    for (const answer of this.#answers) answer.setAttribute("aria-describedby", this.#about.id);
    this.#actions.append(...this.#answers);
    this.element = html("li", {}, this.#about, this.#actions, this.#problem);
  }

  /**
   * Shows who sent the challenge, and its terms.
   * @param {Challenge} challenge
   */
  draw({ sender, settings, you }) {
    const side = you ? t("challenges.yourMark", { mark: you }) : t("challenges.randomSides");
    const terms = [boardName(settings), paceName(settings), side];
    const name = playerName(sender, t("challenges.fromAnonymous"));
    const from = sender.name === null ? [name] : tNodes("challenges.fromNamed", { name });
    setChildren(
      this.#about,
      html("p", { class: "person" }, ...from),
      html("small", {}, terms.join(" · ")),
    );
  }

  /** Says that the challenge is no longer open, and then removes the row. */
  close() {
    if (this.#closed) return;
    this.#closed = true;
    // The player's own answer may be what closed it. And cancelling must not escape a block.
    if (!this.#sending && !this.#asking) this.#sayClosed();
  }

  #sayClosed() {
    setText(this.#problem, "");
    this.#actions.replaceChildren(html("p", {}, t("challenges.closed")));
    announce(t("challenges.closed"));
    setTimeout(() => this.#remove(), CLOSED_MS);
  }

  #askToBlock() {
    const confirm = button(
      "secondary",
      () => this.#decline({ block: true }),
      t("challenges.confirmBlockButton"),
    );
    const cancel = button("quiet", () => this.#stopAsking(), t("form.cancel"));
    const question = html("p", { id: `block-${this.#token}` }, t("challenges.blockQuestion"));
    confirm.classList.add("danger");
    for (const answer of [confirm, cancel]) answer.setAttribute("aria-describedby", question.id);
    this.#actions.replaceChildren(question, confirm, cancel);
    this.#asking = true;
    cancel.focus();
  }

  #stopAsking() {
    this.#asking = false;
    if (this.#closed) return this.#sayClosed();
    this.#actions.replaceChildren(...this.#answers);
    this.#answers.at(-1)?.focus();
  }

  /**
   * Declines the challenge, or shows why that failed.
   * @param {{block: boolean}} answer
   */
  async #decline({ block }) {
    if (this.#sending) return;
    this.#sending = true;
    setText(this.#problem, "");
    try {
      await declineChallenge(this.#token, block);
      this.#closed = true;
      this.#remove();
      toast(block ? t("challenges.blockedToast") : t("challenges.declinedToast"));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const isGone = error.cause === "no-such-challenge";
      this.#closed ||= isGone;
      if (isGone || (this.#closed && !this.#asking)) this.#sayClosed();
      else setText(this.#problem, error.message);
    } finally {
      this.#sending = false;
    }
    this.#callbacks.onAnswered();
  }

  #remove() {
    this.element.remove();
    this.#callbacks.onRemoved();
  }
}
