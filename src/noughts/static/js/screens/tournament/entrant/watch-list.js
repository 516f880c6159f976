/** Links to some of the matches in play. */

/** @import { TournamentMatch } from "../../../net/wire.d.ts" */

import { watchPath } from "../../../net/links.js";
import { urlOf } from "../../../router.js";
import { html, setChildren } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { KeyedList } from "../../../ui/keyed-list.js";
import { nickname } from "../../../ui/tournament/nickname.js";
import { t, tNodes } from "../../../wording/messages.js";
import { section } from "../frame.js";

const MOST_SHOWN = 8;

/** @typedef {Pick<TournamentMatch, "token" | "players">} Watchable */

/**
 * The list, and what redraws it.
 * @param {string} code
 */
export function watchList(code) {
  /**
   * One match's link.
   * @param {Watchable} match
   */
  function row({ token }) {
    const names = html("span", { class: "pairing" });
    const { href } = urlOf(watchPath(code, token ?? ""));
    return {
      element: html("li", {}, html("a", { href }, icon("eye"), names, icon("forward"))),
      draw: (/** @type {Watchable} */ { players }) => setChildren(names, ...pairing(players)),
    };
  }

  const list = new KeyedList(html("ul", { class: "rows glass" }), ({ token }) => token, row);
  const element = section(t("entrant.watchTitle"), list.element);
  return {
    element,
    draw(/** @type {Watchable[]} */ matches) {
      list.draw(matches.slice(0, MOST_SHOWN));
      element.hidden = matches.length === 0;
    },
  };
}

/**
 * Two nicknames with "vs" between them.
 * @param {string[]} players
 */
export function pairing([first, second]) {
  const pieces = tNodes("entrant.pairing", { first: nickname(first), second: nickname(second) });
  return pieces.map((piece) => (piece instanceof Node ? piece : html("small", {}, piece)));
}
