/** The screen for the room. Nobody touches it, so whatever does not fit takes turns. */

/** @import { Links } from "../../../net/protocol.js" */
/** @import { Overview } from "../../../net/tournaments.js" */

import { fetchJoinLinks, fetchOverview } from "../../../net/tournaments.js";
import { progress, terms } from "../../../strings/tournament/common.js";
import { projector as words } from "../../../strings/tournament/organiser.js";
import { button } from "../../../ui/controls.js";
import { html, setText } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { present } from "../../../ui/screen.js";
import { keepAwake } from "../../../ui/wake-lock.js";
import { codeInAddress } from "../address.js";
import { follow } from "../polling.js";
import { Scenes } from "../screen-switcher.js";
import { arena } from "./after-start.js";
import { lobby } from "./before-start.js";

/** @param {AbortSignal} signal */
export function show(signal) {
  const code = codeInAddress();
  /** @type {Links} */
  let links;

  async function ask() {
    links ??= await fetchJoinLinks(code);
    return fetchOverview(code);
  }

  follow(code, { ask, open: (first, whileFound) => project(first, links, whileFound) }, signal);
}

/**
 * @param {Overview} first
 * @param {Links} links
 * @param {AbortSignal} signal
 */
function project(first, { link, lanLink, qr }, signal) {
  // What people type: a browser supplies the scheme.
  const address = (lanLink ?? link).replace(/^https?:\/\//, "");
  /** @type {Scenes<Overview>} */
  const scenes = new Scenes(signal);
  const stage = html("p", { class: "progress", role: "status" });
  const body = html("div", { class: "panels" });
  const followAt = html("p", {}, `${words.followAt} `, html("strong", {}, address));
  present(
    html(
      "div",
      { class: "projector" },
      html("header", {}, html("h1", { dir: "auto" }, first.name), stage),
      body,
      html("footer", {}, html("p", {}, terms(first)), followAt, fullScreenButton()),
    ),
  );
  keepAwake(signal);

  return (/** @type {Overview} */ overview) => {
    const { status, paused } = overview;
    if (status === "waiting") scenes.show("lobby", () => lobby(body, first.code, address, qr));
    else scenes.show("arena", (whileShown) => arena(body, whileShown));
    scenes.draw(overview);
    const pause = paused && status === "playing" ? ` · ${words.paused}` : "";
    setText(stage, progress(overview) + pause);
    followAt.hidden = status === "waiting";
  };
}

function fullScreenButton() {
  if (!document.fullscreenEnabled) return "";
  const element = button(
    "quiet",
    () => document.documentElement.requestFullscreen(),
    icon("screen"),
  );
  element.setAttribute("aria-label", words.fullScreen);
  element.title = words.fullScreen;
  return element;
}
