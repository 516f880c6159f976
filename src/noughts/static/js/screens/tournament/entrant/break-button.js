/** The button with which an arena's entrant takes a break, or ends it. */

/** @import { EntrantOverview } from "../../../net/wire.d.ts" */

import { setBreak } from "../../../net/tournaments.js";
import { html, setText } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { toast } from "../../../ui/messages.js";
import { requestButton } from "../../../ui/request-button.js";
import { t } from "../../../wording/messages.js";

/**
 * The button, and what redraws it. It is hidden unless there are matches to rest from.
 * @param {"secondary" | "quiet"} look
 * @param {string} key
 * @param {() => void} refresh Fetches the entrant's view again.
 */
export function breakButton(look, key, refresh) {
  /** @type {EntrantOverview} */
  let view;
  const label = html("span");
  const element = requestButton(look, toggle, icon("clock"), label);

  async function toggle() {
    draw(await setBreak(view.code, key, !view.you.onBreak));
    if (view.state === "match")
      toast(t(view.you.onBreak ? "entrant.break.takenInMatch" : "entrant.break.endedInMatch"));
    refresh();
  }

  /** @param {EntrantOverview} latest */
  function draw(latest) {
    view = latest;
    element.hidden = !view.timeLeft || view.you.removed;
    setText(label, t(view.you.onBreak ? "entrant.break.endButton" : "entrant.break.takeButton"));
  }

  return { element, draw };
}
