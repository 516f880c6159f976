/** The Keep Waiting button, which gives an absent opponent longer to return to a live round. */

/** @import { View } from "../../play/game.js" */
/** @import { OnlineGame } from "../../play/online.js" */

import { secondsLeft } from "../../play/game.js";
import { button } from "../../ui/controls.js";
import { announce } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";
import { warning } from "../game/commentary.js";

/** The server sets the countdown to five minutes, so above this a press would add little. */
const OFFERED_UNDER_MS = 4 * 60_000;
/** Deadlines that are this close are the same one, read from different messages. */
const SAME_DEADLINE_MS = 1000;

/**
 * The button. It is hidden whenever pressing it would not help.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function keepWaitingButton(game, signal) {
  const element = button("secondary", ask, t("online.buttons.keepWaiting"));
  let asked = false;
  let timer = 0;

  function ask() {
    asked = true;
    game.keepWaiting();
  }

  function update() {
    const [view, now] = [game.view(), performance.now()];
    const deadline = extendableDeadline(view, now);
    const offeredIn = deadline === null ? null : deadline - OFFERED_UNDER_MS - now;
    element.hidden = offeredIn === null || offeredIn > 0;
    if (asked && element.hidden) {
      asked = false;
      if (view.absence?.deadline) announce(warning(view, now) ?? "");
    }
    clearTimeout(timer);
    if (offeredIn !== null && offeredIn > 0) {
      timer = setTimeout(update, Math.min(offeredIn, OFFERED_UNDER_MS));
    }
  }

  game.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  update();
  return element;
}

/**
 * When the opponent's countdown ends. Null if there is none, or if it is their own clock running out.
 * @param {View} view
 * @param {number} now
 */
function extendableDeadline({ absence, clocks, connected }, now) {
  if (!connected || !absence?.deadline) return null;
  if (clocks?.running !== absence.mark) return absence.deadline;
  const clockEnds = now + secondsLeft(clocks, absence.mark, now) * 1000;
  return clockEnds - absence.deadline > SAME_DEADLINE_MS ? absence.deadline : null;
}
