/** Emoji reactions: sending them, showing them, and muting other people's. */

/** @import { Emoji } from "../../net/protocol.js" */
/** @import { OnlineGame } from "../../play/online.js" */
/** @import { Scoreboard } from "../../ui/scoreboard.js" */

import { deviceStorage } from "../../storage.js";
import { reactions as words } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce, toast } from "../../ui/messages.js";
import { nameOf } from "./commentary.js";

/**
 * The React button and its tray of emoji.
 * @param {OnlineGame} game
 * @param {AbortSignal} signal
 */
export function reactionPicker(game, signal) {
  const opener = button("quiet", () => setOpen(Boolean(tray.hidden)), icon("smile"), words.react);
  const choices = /** @type {Emoji[]} */ (Object.keys(words.names)).map((emoji) => {
    const choice = button("quiet", () => send(emoji), emoji);
    choice.setAttribute("aria-label", words.names[emoji]);
    return choice;
  });
  const tray = html(
    "div",
    { class: "tray", role: "group", "aria-label": words.label },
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
 * The switch that hides other people's reactions.
 * @param {{labelled: boolean}} look Whether there is room for its words.
 */
export function muteSwitch({ labelled }) {
  const element = button("quiet", toggle, icon("mute"), labelled ? words.mute : "");
  element.setAttribute("role", "switch");
  element.setAttribute("aria-label", words.mute);
  element.setAttribute("aria-checked", `${isMuted()}`);

  function toggle() {
    const muted = element.getAttribute("aria-checked") !== "true";
    deviceStorage.write("muted", muted);
    element.setAttribute("aria-checked", `${muted}`);
    toast(muted ? words.muted : words.unmuted);
  }

  return element;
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
    announce(words.heard(nameOf(view, mark), emoji));
  };
}

/** Whether the player has muted other people's reactions. */
function isMuted() {
  return deviceStorage.read("muted") === true;
}
