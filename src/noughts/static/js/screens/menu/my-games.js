/** The menu's section for this player's games, with its empty and failed states. */

/** @import { Overview } from "../../net/wire.d.ts" */

import { isCookielessFrame } from "../../net/access.js";
import { canPlayOffline } from "../../offline.js";
import { button, ownTabLink } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { t } from "../../wording/messages.js";
import { logo } from "./header.js";

/** The section. The code for its lists is loaded only if there are games to list. */
export class MyGames {
  #heading = html("h2", { hidden: "" }, t("myGames.title"));
  #empty = html("div", { class: "no-games", hidden: "" }, logo(), ...whyEmpty());
  #why = html("p", { role: "status" });
  #problem = html("div", { class: "games-problem", hidden: "" }, this.#why);
  /** @type {ReturnType<typeof import("./game-lists.js").gameLists> | undefined} */
  #lists;
  #codeFailed = false;
  #refresh;
  #signal;

  element = html(
    "section",
    { class: "my-games", "aria-label": t("myGames.title") },
    this.#heading,
    this.#empty,
    this.#problem,
  );

  /**
   * @param {() => void} refresh Fetches the overview again at once.
   * @param {AbortSignal} signal
   */
  constructor(refresh, signal) {
    this.#refresh = refresh;
    this.#signal = signal;
    this.#problem.append(button("quiet", () => this.#retry(), t("common.tryAgain")));
  }

  /**
   * Loads whatever code `draw` will need for an overview.
   * @param {Overview} overview
   */
  async prepare(overview) {
    if (isEmpty(overview) || this.#lists) return;
    const code = await import("./game-lists.js").catch(() => null);
    this.#codeFailed = !code;
    this.#lists ??= code?.gameLists(this.#refresh, this.#signal);
  }

  /** @param {Overview} overview */
  draw(overview) {
    const empty = isEmpty(overview);
    this.#empty.hidden = !empty || overview.challenges.length > 0;
    this.#heading.hidden = empty || !this.#lists;
    if (!this.#lists) return;
    if (!this.#lists.element.isConnected) this.#heading.after(this.#lists.element);
    this.#lists.element.hidden = empty;
    this.#lists.draw(overview);
  }

  /**
   * Says that the games could not be fetched, or stops saying so. Those on show stay.
   * @param {boolean} failed
   */
  setFailed(failed) {
    this.#problem.hidden = !failed && !this.#codeFailed;
    if (failed) this.#empty.hidden = true;
    setText(this.#why, this.#problem.hidden ? "" : problemText(!this.#heading.hidden));
  }

  #retry() {
    // Only a reload makes a browser fetch a module again after it has failed once.
    if (this.#codeFailed) return location.reload();
    this.setFailed(false);
    this.#refresh();
  }
}

/** What stands in place of an empty list. */
function whyEmpty() {
  if (!isCookielessFrame) return [html("p", {}, t("myGames.empty"))];
  return [
    html("div", { class: "stack" }, html("p", {}, t("frame.noGames")), ownTabLink("secondary")),
  ];
}

/**
 * Whether an overview has no games of any kind.
 * @param {Overview} overview
 */
function isEmpty({ games, rooms, finished }) {
  return games.length + rooms.length + finished.length === 0;
}

/**
 * What to say when the games cannot be fetched.
 * @param {boolean} hasList Whether older ones are on show.
 */
function problemText(hasList) {
  if (navigator.onLine) return hasList ? t("myGames.failedAndStale") : t("myGames.failed");
  if (hasList) return t("myGames.offlineAndStale");
  return canPlayOffline() ? t("myGames.offlineButPlayable") : t("myGames.offline");
}
