/** The offer of notifications, which a screen shows when the player has something to wait for. */

import { isCookielessFrame } from "../net/access.js";
import { deviceStorage } from "../storage.js";
import { button, setEnabled } from "../ui/controls.js";
import { html, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/messages.js";
import { t } from "../wording/messages.js";
import { pushEvents, pushState, turnPushOn } from "./push.js";
import { openAlertSettings } from "./settings.js";

/**
 * A row that offers notifications, or says why this browser cannot have them. It is hidden once
 * they are on or declined, and if the server sends none.
 * @param {AbortSignal} signal
 */
export function pushOffer(signal) {
  const text = html("p");
  const accept = button("secondary", turnOn, t("alerts.push.acceptButton"));
  const how = button("secondary", () => openAlertSettings(signal), t("alerts.push.howButton"));
  const close = button("quiet", decline, icon("close"));
  close.setAttribute("aria-label", t("alerts.push.declineButton"));
  const offer = html("div", { class: "push-offer", hidden: "" }, icon("bell"), text);
  offer.append(accept, how, close);

  async function turnOn() {
    setEnabled(accept, false);
    toast((await turnPushOn()) ?? t("alerts.push.onToast"));
    setEnabled(accept, true);
  }

  function decline() {
    deviceStorage.write("push-declined", true);
    offer.hidden = true;
  }

  async function draw() {
    const state = isDeclined() || isCookielessFrame ? null : await pushState();
    if (isDeclined() || !state || state === "on" || state === "server-off") {
      offer.hidden = true;
    } else if (state !== "unreachable") {
      setText(text, state === "off" ? t("alerts.push.offer") : t(`alerts.pushObstacles.${state}`));
      accept.hidden = state !== "off";
      how.hidden = state !== "not-installed";
      offer.hidden = false;
    }
  }

  pushEvents.addEventListener("change", draw, { signal });
  // The player may have been to the browser's settings, or answered in another tab.
  document.addEventListener("visibilitychange", () => document.hidden || draw(), { signal });
  draw();
  return offer;
}

/** Whether the player has said no to notifications. */
function isDeclined() {
  return deviceStorage.read("push-declined") === true;
}
