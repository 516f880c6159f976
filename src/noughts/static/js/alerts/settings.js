/** The dialog of alert settings: the mute switch, and notifications. */

import { button, setEnabled } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html, setChildren } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t, tGroup } from "../wording/messages.js";
import { asMuteSwitch, isMuted, setMuted } from "./mute.js";
import { pushState, turnPushOff, turnPushOn } from "./push.js";

/**
 * Opens the dialog.
 * @param {AbortSignal} signal
 */
export function openAlertSettings(signal) {
  const muting = switchRow("mute", t("alerts.mute.label"), () => setMuted(!isMuted()));
  asMuteSwitch(muting.control);
  muting.explain(t("alerts.mute.hint"));
  const close = button("quiet", () => dialog.close(), t("common.close"));
  const rows = html("div", { class: "stack" }, muting.element, pushSetting(), close);
  const dialog = openDialog(tGroup("alerts.dialog"), [rows], signal);
}

/** The switch for notifications. Where they cannot work it is disabled, and says why. */
function pushSetting() {
  const { element, control, explain } = switchRow("bell", t("alerts.push.label"), toggle);
  control.setAttribute("aria-checked", "false");

  async function toggle() {
    setEnabled(control, false);
    if (control.getAttribute("aria-checked") === "true") await turnPushOff().then(() => draw());
    else await draw(await turnPushOn());
  }

  /**
   * Shows the present state.
   * @param {string | null} [failure] Why the last try to turn them on did not work.
   */
  async function draw(failure) {
    const state = await pushState();
    const isPossible = state === "on" || state === "off";
    control.setAttribute("aria-checked", `${state === "on"}`);
    setEnabled(control, isPossible);
    if (isPossible) explain(failure ?? t("alerts.push.hint"));
    else if (state !== "not-installed") explain(t(`alerts.pushObstacles.${state}`));
    else
      explain(
        t(`alerts.pushObstacles.${state}`),
        t("alerts.push.howToInstall"),
        t("alerts.push.installedAppCookies"),
      );
  }

  setEnabled(control, false);
  explain(t("alerts.push.hint"));
  draw();
  return element;
}

/**
 * A switch with its icon and label, above the sentences that explain it.
 * @param {"mute" | "bell"} picture
 * @param {string} label
 * @param {() => void} onPress
 */
function switchRow(picture, label, onPress) {
  const note = html("div", { id: `${picture}-note`, class: "switch-note", role: "status" });
  const track = html("span", { class: "switch-track" });
  const control = button("secondary", onPress, icon(picture), html("span", {}, label), track);
  control.setAttribute("role", "switch");
  control.setAttribute("aria-describedby", note.id);
  const explain = (/** @type {string[]} */ ...sentences) =>
    setChildren(note, ...sentences.map((sentence) => html("p", {}, sentence)));
  return { element: html("div", { class: "switch-row" }, control, note), control, explain };
}
