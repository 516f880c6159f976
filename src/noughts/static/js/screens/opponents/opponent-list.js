/** The list of recent opponents, each with the head-to-head score and a button to challenge. */

/** @import { RecentOpponent } from "../../net/wire.d.ts" */

import { RequestError } from "../../net/api.js";
import { pastRoundWords } from "../../strings/history.js";
import { ago } from "../../strings/my-games.js";
import { opponentWords as words } from "../../strings/opponents.js";
import { boardName, paceName, refusal } from "../../strings.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { playerName } from "../../ui/player-name.js";
import { openChallengeDialog } from "./challenge-dialog.js";
import { sendChallenge } from "./send-challenge.js";

/**
 * Fills a section with the list, and returns the function that draws it.
 * @param {HTMLElement} section It is hidden while the list is empty.
 * @param {number} limit How many to show until the player asks for all.
 * @param {AbortSignal} signal
 * @returns {(opponents: RecentOpponent[]) => void}
 */
export function opponentList(section, limit, signal) {
  const list = html("ul", { class: "glass" });
  const more = button("quiet", showAll);
  /** @type {RecentOpponent[]} */
  let drawn = [];
  let showsAll = false;

  function showAll() {
    showsAll = true;
    trim();
  }

  function trim() {
    for (const [index, row] of [...list.children].entries()) {
      row.toggleAttribute("hidden", !showsAll && index >= limit);
    }
    more.hidden = showsAll || drawn.length <= limit;
  }

  section.classList.add("people", "opponents");
  section.setAttribute("aria-label", words.title);
  section.append(html("h2", {}, words.title), list, more);
  return (opponents) => {
    section.hidden = opponents.length === 0;
    // New rows would lose the focus, and a refusal that is being read.
    if (JSON.stringify(opponents) === JSON.stringify(drawn)) return;
    drawn = opponents;
    list.replaceChildren(...opponents.map((opponent) => opponentRow(opponent, signal)));
    setText(more, words.showAll(opponents.length));
    trim();
  };
}

/**
 * One opponent's row. Its time and its game tell one unnamed guest from another.
 * @param {RecentOpponent} opponent
 * @param {AbortSignal} signal
 */
function opponentRow(opponent, signal) {
  const { player, round, settings, playedAt, draws } = opponent;
  const name = playerName(player, pastRoundWords.anonymous);
  const score = [words.score(opponent), ...(draws > 0 ? [words.draws(draws)] : [])];
  const when = ago(Date.now() / 1000 - playedAt);
  const game = html("span", {}, [boardName(settings), paceName(settings), when].join(" · "));
  const change = button(
    "quiet",
    () => openChallengeDialog(opponent, signal),
    html("span", { class: "visually-hidden" }, `${words.change} `),
    game,
    icon("forward"),
  );
  const challenge = button("secondary", send, words.challenge);
  const problem = html("p", { class: "error", role: "alert" });
  [name.id, game.id] = [`opponent-${round}`, `game-${round}`];
  change.setAttribute("aria-describedby", name.id);
  challenge.setAttribute("aria-describedby", `${name.id} ${game.id}`);

  async function send() {
    setEnabled(challenge, false);
    setText(problem, "");
    try {
      await sendChallenge({ round }, settings, signal);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      setText(problem, refusal(error.code, error.message));
      setEnabled(challenge, true);
    }
  }

  return html(
    "li",
    {},
    html("div", { class: "about" }, name, html("small", {}, score.join(" · "))),
    change,
    challenge,
    problem,
  );
}
