/** The dialog that lists an entrant's rounds, each with a link to its replay. */

/** @import { Round, TournamentOverview } from "../../net/wire.d.ts" */

import { RequestError } from "../../net/api.js";
import { replayPath } from "../../net/history.js";
import { fetchEntrantRounds } from "../../net/tournaments.js";
import { urlOf } from "../../router.js";
import { replays as words } from "../../strings/tournament/common.js";
import { common, refusal } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html, setText } from "../../ui/dom.js";
import { pickerField } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { isBot, nickname } from "../../ui/tournament/nickname.js";

/**
 * Opens the dialog.
 * @param {TournamentOverview} overview
 * @param {string | undefined} you The nickname to begin with. Without one, it is the leader's.
 * @param {AbortSignal} signal
 */
export function openReplays({ code, standings }, you, signal) {
  const choices = new Map(
    standings.map(({ id, name }) => [`${id}`, isBot(name) ? words.bot(name) : name]),
  );
  const { id } = standings.find(({ name }) => name === you) ?? standings[0];
  const entrant = pickerField({ label: words.entrant, choices }, "entrant", `${id}`);
  const list = html("ul", { class: "rows" });
  const note = html("p", { class: "hint", role: "status" });
  const older = button("quiet", load, words.older);
  /** @type {string | null} */
  let before = null;
  let requestCount = 0;

  async function load() {
    const requestNumber = ++requestCount;
    older.hidden = true;
    setText(note, common.loading);
    try {
      const page = await fetchEntrantRounds(code, Number(entrant.value), before);
      if (requestNumber !== requestCount) return;
      list.append(...page.rounds.map(roundLink));
      before = page.next;
      setText(note, list.hasChildNodes() ? "" : words.none);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      setText(note, refusal(error.code, error.message));
    }
    older.hidden = before === null;
  }

  entrant.control.translate = false;
  entrant.control.addEventListener("input", () => {
    before = null;
    list.replaceChildren();
    load();
  });
  const close = button("quiet", () => dialog.close(), common.close);
  const content = html("div", { class: "stack" }, entrant.element, list, note, older, close);
  const dialog = openDialog(words, [content], signal);
  load();
}

/**
 * One round, as its entrant saw it.
 * @param {Round} round
 */
function roundLink({ id, you, winner, players }) {
  const opponent = nickname(players[you === "X" ? "O" : "X"].name ?? "");
  const sentence = winner === "draw" ? words.drawn : winner === you ? words.won : words.lost;
  const label = html("span", { class: "pairing" }, ...sentence(opponent));
  return html("li", {}, html("a", { href: urlOf(replayPath(id)).href }, label, icon("forward")));
}
