/** Polls a tournament for a page, and handles the ways that a request can fail. */

/** @import { RequestError } from "../../net/api.js" */

import { Poll } from "../../net/poll.js";
import { forgetTournamentKeys } from "../../net/tournament-keys.js";
import { linkButton } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { showLoading } from "../../ui/screen.js";
import { setBots } from "../../ui/tournament/nickname.js";
import { t, tGroup } from "../../wording/messages.js";
import { menuLink, showCard } from "../notice.js";

/**
 * @template Reply
 * @typedef {object} PolledPage
 * @property {() => Promise<Reply>} load
 * @property {(reply: Reply, signal: AbortSignal) => (reply: Reply) => void} open Shows the
 *   screen on the first reply, and returns what draws that one and each after it.
 * @property {(cause: RequestError["cause"]) => void} [wrongKey] The poll has stopped.
 */

/**
 * Starts the poll. Through an outage the screen stays as it was, under a banner.
 * @template Reply
 * @param {string} code
 * @param {PolledPage<Reply>} follower
 * @param {AbortSignal} signal
 */
export function pollTournament(code, { load, open, wrongKey }, signal) {
  const controller = new AbortController();
  const banner = html("p", { class: "outage", role: "status" });
  /** @type {((reply: Reply) => void) | null} */
  let draw = null;
  /** @type {string | null} */
  let explained = null;

  /**
   * Opens the screen on the first reply, and redraws it on each.
   * @param {Reply} reply
   */
  function received(reply) {
    setText(banner, "");
    // A form that failed in the outage still says that the server cannot be reached.
    for (const problem of document.querySelectorAll('.error[data-code="unreachable"]')) {
      if (problem.textContent) setText(problem, t("tournament.connectionBack"));
    }
    setBots(/** @type {{bots?: string[]}} */ (reply).bots ?? []);
    draw ??= open(reply, controller.signal);
    draw(reply);
  }

  /**
   * Shows what a failed request means for this page.
   * @param {RequestError} error
   */
  function failed({ code: kind, cause, message }) {
    if (cause === "no-such-tournament") {
      controller.abort();
      forgetTournamentKeys((saved) => saved.code === code);
      const words = tGroup("tournament.notFound");
      showCard(words, linkButton("primary", "t", words.enterCodeButton), menuLink());
    } else if (kind === "wrong-key" && wrongKey) {
      controller.abort();
      wrongKey(cause);
    } else if (draw) {
      setText(banner, t("common.reconnecting"));
    } else if (message !== explained) {
      explained = message;
      showLoading(message, menuLink());
    }
  }

  document.body.append(banner);
  controller.signal.addEventListener("abort", () => banner.remove());
  signal.addEventListener("abort", () => controller.abort());
  return new Poll(load, { received, failed }, controller.signal);
}
