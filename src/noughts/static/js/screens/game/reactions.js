/** Emoji reactions: sending them, and showing them unless the player has muted alerts. */

/** @import { Emoji } from "../../net/protocol.js" */
/** @import { OnlineGame } from "../../play/online.js" */
/** @import { Scoreboard } from "../../ui/scoreboard.js" */

import { isMuted, muteSwitch } from "../../alerts/mute.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";
import { nameOf } from "./commentary.js";

/** The only reactions that the server passes on, and what a screen reader calls them. */
const NAMES = {
  "👍": t("game.reactions.thumbsUp"),
  "👏": t("game.reactions.wellPlayed"),
  "😂": t("game.reactions.laughing"),
  "😮": t("game.reactions.surprised"),
  "😅": t("game.reactions.closeOne"),
  "🤔": t("game.reactions.thinking"),
};

/**
 * The React button and its tray of emoji.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function reactionPicker(game, signal) {
  const opener = button(
    "quiet",
    () => setOpen(Boolean(tray.hidden)),
    icon("smile"),
    t("game.buttons.react"),
  );
  const choices = /** @type {Emoji[]} */ (Object.keys(NAMES)).map((emoji) => {
    const choice = button("quiet", () => send(emoji), emoji);
    choice.setAttribute("aria-label", NAMES[emoji]);
    return choice;
  });
  const tray = html(
    "div",
    { class: "tray", role: "group", "aria-label": t("game.reactions.trayLabel") },
    ...choices,
    muteSwitch({ labelled: false }),
  );
  const picker = html("div", {}, opener, tray);

  /**
   * Opens or closes the tray.
   * @param {boolean} open
   */
  function setOpen(open) {
    if (!open && tray.contains(document.activeElement)) opener.focus();
    tray.hidden = !open;
    opener.setAttribute("aria-expanded", `${open}`);
  }

  /**
   * Sends a reaction, and closes the tray.
   * @param {Emoji} emoji
   */
  function send(emoji) {
    game.react(emoji);
    setOpen(false);
  }

  /**
   * Closes the tray on a click or focus outside it.
   * @param {Event} event
   */
  function closeIfElsewhere(event) {
    if (!event.composedPath().includes(picker)) setOpen(false);
  }

  addEventListener("click", closeIfElsewhere, { signal });
  addEventListener("focusin", closeIfElsewhere, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false), { signal });
  setOpen(false);
  return picker;
}

/**
 * Shows and announces each reaction as it arrives.
 * @param {OnlineGame} game
 * @param {Scoreboard} scoreboard
 */
export function showReactions(game, scoreboard) {
  game.onReaction = (mark, emoji) => {
    const view = game.view();
    if (mark !== view.you && isMuted()) return;
    scoreboard.showReaction(mark, emoji);
    announce(t("game.reactions.announcement", { sender: nameOf(view, mark), emoji }));
  };
}
