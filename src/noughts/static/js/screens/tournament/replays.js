/** The dialog that lists an entrant's rounds, each with a link to its replay. */

/** @import { Round, TournamentOverview } from "../../net/wire.d.ts" */

import { RequestError } from "../../net/api.js";
import { replayPath } from "../../net/history.js";
import { fetchEntrantRounds } from "../../net/tournaments.js";
import { urlOf } from "../../router.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { html, setText } from "../../ui/dom.js";
import { pickerField } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { isBot, nickname } from "../../ui/tournament/nickname.js";
import { isolate, t, tGroup, tNodes } from "../../wording/messages.js";

/**
 * Opens the dialog.
 * @param {TournamentOverview} overview
 * @param {string | undefined} you The nickname to begin with. Without one, it is the leader's.
 * @param {AbortSignal} signal
 */
export function openReplays({ code, standings }, you, signal) {
  const choices = new Map(
    standings.map(({ id, name }) => [
      `${id}`,
      isBot(name) ? t("tournament.replays.botEntrant", { name: isolate(name) }) : name,
    ]),
  );
  const { id } = standings.find(({ name }) => name === you) ?? standings[0];
  const entrant = pickerField(
    { label: t("tournament.replays.entrantLabel"), choices },
    "entrant",
    `${id}`,
  );
  const list = html("ul", { class: "rows" });
  const note = html("p", { class: "hint", role: "status" });
  const older = button("quiet", load, t("tournament.replays.olderButton"));
  /** @type {string | null} */
  let before = null;
  let requestCount = 0;

  async function load() {
    const requestNumber = ++requestCount;
    older.hidden = true;
    setText(note, t("common.loading"));
    try {
      const page = await fetchEntrantRounds(code, Number(entrant.value), before);
      if (requestNumber !== requestCount) return;
      list.append(...page.rounds.map(roundLink));
      before = page.next;
      setText(note, list.hasChildNodes() ? "" : t("tournament.replays.noRounds"));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      setText(note, error.message);
    }
    older.hidden = before === null;
  }

  entrant.control.translate = false;
  entrant.control.addEventListener("input", () => {
    before = null;
    list.replaceChildren();
    load();
  });
  const close = button("quiet", () => dialog.close(), t("common.close"));
  const content = html("div", { class: "stack" }, entrant.element, list, note, older, close);
  const dialog = openDialog(tGroup("tournament.replays.dialog"), [content], signal);
  load();
}

/**
 * One round, as its entrant saw it.
 * @param {Round} round
 */
function roundLink({ id, you, winner, players }) {
  const opponent = nickname(players[you === "X" ? "O" : "X"].name ?? "");
  const result = winner === "draw" ? "entrantDrew" : winner === you ? "entrantWon" : "entrantLost";
  const label = html(
    "span",
    { class: "pairing" },
    ...tNodes(`tournament.replays.${result}`, { opponent }),
  );
  return html("li", {}, html("a", { href: urlOf(replayPath(id)).href }, label, icon("forward")));
}
