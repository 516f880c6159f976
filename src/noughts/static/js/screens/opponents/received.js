/** The menu's challenges from other players. The list's code is loaded only if there are any. */

/** @import { Challenge } from "../../net/wire.d.ts" */

import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { t } from "../../wording/messages.js";

/**
 * A section that is hidden while empty, and a function that gives it the open challenges.
 * @param {() => void} onChange Called once the player has declined one.
 */
export function receivedChallenges(onChange) {
  const element = html("section", { hidden: "" });
  /** @type {Promise<((challenges: Challenge[]) => void) | void> | undefined} */
  let loading;

  /** Only a reload makes a browser fetch a module again after it has failed once. */
  function offerReload() {
    const retry = button("quiet", () => location.reload(), t("common.tryAgain"));
    element.append(html("p", { class: "hint" }, t("common.unreachable"), retry));
    element.hidden = false;
  }

  /**
   * Redraws the list.
   * @param {Challenge[]} challenges
   */
  function update(challenges) {
    if (challenges.length > 0) {
      loading ??= import("./challenge-list.js").then(
        ({ challengeList }) => challengeList(element, onChange),
        offerReload,
      );
    }
    loading?.then((draw) => draw?.(challenges));
  }

  return { element, update };
}
