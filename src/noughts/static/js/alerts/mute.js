/** The one mute switch. It covers sounds, vibration and other people's reactions. */

import { deviceStorage } from "../storage.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/messages.js";
import { t } from "../wording/messages.js";

/** Whether the player has muted this browser. */
export function isMuted() {
  return deviceStorage.read("muted") === true;
}

/**
 * Mutes or unmutes this browser, and redraws every mute switch on the page.
 * @param {boolean} muted
 */
export function setMuted(muted) {
  deviceStorage.write("muted", muted);
  drawSwitches();
}

/**
 * The switch, as a button for a row of tools.
 * @param {{labelled: boolean}} look Whether there is room for its words.
 */
export function muteSwitch({ labelled }) {
  function toggle() {
    setMuted(!isMuted());
    toast(isMuted() ? t("alerts.mute.mutedToast") : t("alerts.mute.unmutedToast"));
  }

  return asMuteSwitch(
    button("quiet", toggle, icon("mute"), labelled ? t("alerts.mute.shortLabel") : ""),
  );
}

/**
 * Gives a button the switch's role and name, and keeps its state true.
 * @param {HTMLElement} element
 */
export function asMuteSwitch(element) {
  element.classList.add("mute-switch");
  element.setAttribute("role", "switch");
  element.setAttribute("aria-label", t("alerts.mute.label"));
  element.setAttribute("aria-checked", `${isMuted()}`);
  return element;
}

function drawSwitches() {
  for (const element of document.querySelectorAll(".mute-switch")) {
    element.setAttribute("aria-checked", `${isMuted()}`);
  }
}

// Another tab may change it.
addEventListener("storage", drawSwitches);
