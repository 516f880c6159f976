/** The `live` page: the quick matches in play, kept up to date, each with a link to watch it. */

/** @import { ListedGame } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { fetchLiveGames } from "../../net/api.js";
import { gamePath } from "../../net/links.js";
import { urlOf } from "../../router.js";
import { thumbnail } from "../../ui/board/thumbnail.js";
import { linkButton } from "../../ui/controls.js";
import { html, setChildren, setText } from "../../ui/dom.js";
import { icon, markShape } from "../../ui/icons.js";
import { playerName } from "../../ui/player-name.js";
import { t, tGroup } from "../../wording/messages.js";
import { boardName } from "../../wording/variants.js";
import { emptyState, showDataPage } from "../data-page.js";

const REFRESH_MS = 3000;

/**
 * Shows the list, and refreshes it while the page is visible.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const list = html("ul", { class: "rounds live glass", hidden: "" });
  const empty = emptyState(
    tGroup("liveGames.empty"),
    linkButton("primary", "quick", icon("bolt"), t("liveGames.quickMatchButton")),
  );
  const status = html("p", { class: "hint", role: "status" }, t("common.loading"));
  /** @type {Map<string, HTMLAnchorElement>} */
  const links = new Map();
  let timer = 0;

  async function refresh() {
    if (!document.hidden)
      await fetchLiveGames().then(draw, () => setText(status, t("liveGames.failed")));
    if (!signal.aborted) timer = setTimeout(refresh, REFRESH_MS);
  }

  /**
   * Updates the list. A game keeps its link and new ones go last, so that a refresh takes nobody's
   * focus.
   * @param {ListedGame[]} games
   */
  function draw(games) {
    for (const [token, link] of links) {
      if (games.some((game) => game.token === token)) continue;
      link.parentElement?.remove();
      links.delete(token);
    }
    for (const game of games) setChildren(linkTo(game.token), ...describe(game));
    list.hidden = games.length === 0;
    empty.hidden = games.length > 0;
    setText(status, "");
  }

  /**
   * A game's link in the list, added if it is new.
   * @param {string} token
   */
  function linkTo(token) {
    let link = links.get(token);
    if (!link) {
      link = html("a", { href: urlOf(gamePath(token)).href });
      links.set(token, link);
      list.append(html("li", {}, link));
    }
    return link;
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  empty.hidden = true;
  showDataPage(t("liveGames.title"), list, empty, status);
  refresh();
}

/**
 * The contents of a game's row.
 * @param {ListedGame} game
 */
function describe(game) {
  const side = (/** @type {Mark} */ mark) =>
    html(
      "strong",
      {},
      markShape(mark),
      playerName(game.players[mark], t("game.sideLabel.player", { mark })),
    );
  const details = [
    game.rated ? t("liveGames.rated") : t("liveGames.casual"),
    boardName(game.settings),
  ];
  if (game.spectators > 0) details.push(t("online.spectators", { count: game.spectators }));
  const small = html("small", {}, details.join(" · "));
  return [
    thumbnail(game),
    html("span", { class: "summary" }, side("X"), side("O"), small),
    icon("forward"),
  ];
}
