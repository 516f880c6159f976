/** The list of recent opponents, each with the head-to-head score and a button to challenge. */

/** @import { RecentOpponent } from "../../net/wire.d.ts" */

import { RequestError } from "../../net/api.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { playerName } from "../../ui/player-name.js";
import { formatAgo } from "../../wording/formats.js";
import { t } from "../../wording/messages.js";
import { boardName, paceName } from "../../wording/variants.js";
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
  section.setAttribute("aria-label", t("opponents.title"));
  section.append(html("h2", {}, t("opponents.title")), list, more);
  return (opponents) => {
    section.hidden = opponents.length === 0;
    // New rows would lose the focus, and a refusal that is being read.
    if (JSON.stringify(opponents) === JSON.stringify(drawn)) return;
    drawn = opponents;
    list.replaceChildren(...opponents.map((opponent) => opponentRow(opponent, signal)));
    setText(more, t("opponents.showAll", { count: opponents.length }));
    trim();
  };
}

/**
 * One opponent's row. Its time and its game tell one unnamed guest from another.
 * @param {RecentOpponent} opponent
 * @param {AbortSignal} signal
 */
function opponentRow(opponent, signal) {
  const { player, round, settings, playedAt } = opponent;
  const name = playerName(player, t("names.anonymous"));
  const age = Date.now() / 1000 - playedAt;
  const when = age < 60 ? t("opponents.playedJustNow") : formatAgo(age);
  const game = html("span", {}, [boardName(settings), paceName(settings), when].join(" · "));
  const change = button(
    "quiet",
    () => openChallengeDialog(opponent, signal),
    html("span", { class: "visually-hidden" }, `${t("opponents.changeGameOrPace")} `),
    game,
    icon("forward"),
  );
  const challenge = button("secondary", send, t("opponents.challengeButton"));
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
      setText(problem, error.message);
      setEnabled(challenge, true);
    }
  }

  return html(
    "li",
    {},
    html("div", { class: "about" }, name, html("small", {}, scoreOf(opponent))),
    change,
    challenge,
    problem,
  );
}

/**
 * The head-to-head score, and the draws if there are any.
 * @param {RecentOpponent} opponent
 */
function scoreOf({ wins, losses, draws }) {
  const unequal = wins > losses ? "opponents.scoreAhead" : "opponents.scoreBehind";
  const score = t(wins === losses ? "opponents.scoreTied" : unequal, { wins, losses });
  return draws > 0 ? `${score} · ${t("opponents.draws", { count: draws })}` : score;
}
