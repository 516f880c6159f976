/** Keeps a screen up to date with its tournament, and deals with the ways that asking can fail. */

import { Poll } from "../../net/poll.js";
import { forgetPasses } from "../../net/tournament-keys.js";
import { MENU } from "../../router.js";
import { missing } from "../../strings/tournament/common.js";
import { common, refusal } from "../../strings.js";
import { linkButton } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { showLoading } from "../../ui/screen.js";
import { showCard } from "../notice.js";

/**
 * @template Answer
 * @typedef {object} Follower
 * @property {() => Promise<Answer>} ask
 * @property {(answer: Answer, signal: AbortSignal) => (answer: Answer) => void} open Shows the
 *   screen on the first answer, and returns what draws that one and each after it.
 * @property {() => void} [wrongKey]
 */

/**
 * Through an outage the screen stays as it was, under a banner.
 * @template Answer
 * @param {string} code
 * @param {Follower<Answer>} follower
 * @param {AbortSignal} signal
 */
export function follow(code, { ask, open, wrongKey }, signal) {
  const life = new AbortController();
  const banner = html("p", { class: "outage", role: "status" });
  /** @type {((answer: Answer) => void) | null} */
  let draw = null;
  /** @type {string | null} */
  let explained = null;

  /** @param {Answer} answer */
  function answered(answer) {
    setText(banner, "");
    draw ??= open(answer, life.signal);
    draw(answer);
  }

  /** @param {string} why */
  function failed(why) {
    if (why === "not-found") {
      life.abort();
      forgetPasses((pass) => pass.code === code);
      showCard(missing, linkButton("primary", "t", missing.enterCode), wayOut());
    } else if (why === "wrong-key" && wrongKey) {
      wrongKey();
    } else if (draw) {
      setText(banner, common.reconnecting);
    } else if (why !== explained) {
      explained = why;
      showLoading(refusal(why), wayOut());
    }
  }

  document.body.append(banner);
  life.signal.addEventListener("abort", () => banner.remove());
  signal.addEventListener("abort", () => life.abort());
  return new Poll(ask, { answered, failed }, life.signal);
}

function wayOut() {
  return linkButton("quiet", MENU, common.backToMenu);
}
