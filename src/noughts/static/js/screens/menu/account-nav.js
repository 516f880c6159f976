/** The menu's links to the account page, the history and the leaderboard. */

import { fetchMe } from "../../net/account.js";
import { accountNavWords as words } from "../../strings.js";
import { linkButton } from "../../ui/controls.js";
import { html, setChildren } from "../../ui/dom.js";
import { playerName } from "../../ui/player-name.js";

/**
 * The row of links, with the player's name once it has loaded.
 * @param {AbortSignal} signal
 */
export function accountNav(signal) {
  const who = html("div", { class: "who" });
  const note = html("p", { class: "hint" }, words.nameTaken);

  function load() {
    fetchMe().then(
      (me) => {
        if (me.takenName) offer(linkButton("quiet", "account", words.rename));
        else if (me.name === null) offer(linkButton("quiet", "sign-in", words.signIn));
        else offer(linkButton("quiet", "account", playerName(me, words.account)));
        if (me.takenName) who.parentElement?.append(note);
        else note.remove();
      },
      () => who.hasChildNodes() || offer(linkButton("quiet", "account", words.account)),
    );
  }

  /**
   * Shows the link to the account or to signing in.
   * @param {HTMLElement} link Dropped if nothing changed, as the one there may hold focus.
   */
  function offer(link) {
    setChildren(who, link);
  }

  // The player may have signed in or out in another tab.
  document.addEventListener("visibilitychange", () => document.hidden || load(), { signal });
  load();
  return html(
    "nav",
    { class: "account-nav", "aria-label": words.label },
    who,
    linkButton("quiet", "history", words.history),
    linkButton("quiet", "leaderboard", words.leaderboard),
  );
}
