/** The question for a private link that is opened in a browser that has another entrant's key. */

import { tournamentPath } from "../../../net/links.js";
import { fetchEntrantView } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { button } from "../../../ui/controls.js";
import { html } from "../../../ui/dom.js";
import { showLoading } from "../../../ui/screen.js";
import { nickname } from "../../../ui/tournament/nickname.js";
import { tGroup, tNodes } from "../../../wording/messages.js";
import { showCard } from "../../notice.js";
import { pollTournament } from "../polling.js";

/**
 * Asks which of two entrants this browser is for, if both keys are still valid.
 * @param {string} code
 * @param {{saved: string, linked: string}} keys
 * @param {() => void} useLink
 * @param {AbortSignal} signal
 */
export function askBeforeSwitching(code, { saved, linked }, useLink, signal) {
  const asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());
  const load = () => Promise.all([nameOf(code, saved), nameOf(code, linked)]);

  function switchPlace() {
    showLoading();
    useLink();
  }

  /**
   * Shows the question, or skips it if a key has nobody behind it.
   * @param {(HTMLElement | null)[]} names
   */
  function ask([mine, theirs]) {
    asking.abort();
    if (mine === null || theirs === null) return switchPlace();
    const stay = () => navigate(tournamentPath(code), { replace: true });
    const stayLabel = tNodes("entrant.otherPlace.stayButton", { name: mine });
    const switchLabel = tNodes("entrant.otherPlace.switchButton", { name: theirs });
    showCard(
      tGroup("entrant.otherPlace.card"),
      button("primary", stay, html("span", {}, ...stayLabel)),
      button("secondary", switchPlace, html("span", {}, ...switchLabel)),
    );
  }

  pollTournament(code, { load, open: () => ask }, asking.signal);
}

/**
 * The nickname of the entrant who has a key, or null if nobody has.
 * @param {string} code
 * @param {string} key
 */
function nameOf(code, key) {
  return fetchEntrantView(code, key).then(
    ({ you, bots }) => nickname(you.name, bots.includes(you.name)),
    (error) => (error.code === "wrong-key" ? null : Promise.reject(error)),
  );
}
