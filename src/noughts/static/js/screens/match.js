/** What an online game adds to the game screen: leaving it, and moving to another device. */

/** @import { OnlineGame } from "../play/online.js" */

import { MENU, navigate } from "../router.js";
import { common, handover, leaving } from "../strings.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showGame } from "./game.js";
import { sharePanel } from "./share-panel.js";

/**
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function showMatch(game, signal) {
  async function leave() {
    // Before the start there is nothing to walk away from, and the game stays on the menu.
    if (game.view().status !== "waiting") await game.seat.leave();
    if (!signal.aborted) navigate(MENU);
  }

  function confirmLeaving() {
    const { round } = game.view();
    const stay = button("primary", () => dialog.close(), leaving.stay);
    const choices = html("div", { class: "row" }, stay, button("secondary", leave, leaving.leave));
    const dialog = openDialog(leaving, [choices], signal);
    const closeIfOutdated = () => {
      const view = game.view();
      if (view.status !== "playing" || view.round !== round) dialog.close();
    };
    game.addEventListener("change", closeIfOutdated);
    dialog.addEventListener("close", () => game.removeEventListener("change", closeIfOutdated));
  }

  function offerHandover() {
    const close = button("quiet", () => dialog.close(), common.close);
    const dialog = openDialog(handover, [sharePanel(game.seat, handover), close], signal);
  }

  showGame(
    game,
    {
      onBack: () => (game.view().status === "playing" ? confirmLeaving() : leave()),
      tools: [button("quiet", offerHandover, icon("phone"), handover.title)],
    },
    signal,
  );
}
