/**
 * The projector page, for a big screen that nobody touches. What does not fit is shown in pages.
 */

/** @import { ShareLink, TournamentOverview } from "../../../net/wire.d.ts" */

import { tournamentPath } from "../../../net/links.js";
import { fetchJoinLinks, fetchOverview } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { button } from "../../../ui/controls.js";
import { html, setChildren, setText } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { showScreen } from "../../../ui/screen.js";
import { codeLabel } from "../../../ui/tournament/code.js";
import { keepAwake } from "../../../ui/wake-lock.js";
import { t, tNodes } from "../../../wording/messages.js";
import { progress, settingsSummary } from "../../../wording/tournaments.js";
import { codeInAddress } from "../address.js";
import { pollTournament } from "../polling.js";
import { ScreenSwitcher } from "../screen-switcher.js";
import { showAfterStart } from "./after-start.js";
import { showBeforeStart } from "./before-start.js";

/**
 * Polls the tournament for the projector.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const code = codeInAddress();
  /** @type {ShareLink} */
  let links;

  async function load() {
    links ??= await fetchJoinLinks(code);
    return fetchOverview(code);
  }

  pollTournament(
    code,
    { load, open: (first, pageSignal) => showProjector(first, links, pageSignal) },
    signal,
  );
}

/**
 * Lays out the page, and returns what redraws it.
 * @param {TournamentOverview} first
 * @param {ShareLink} links
 * @param {AbortSignal} signal
 */
function showProjector(first, { link, lanLink, qr }, signal) {
  // What people type: a browser supplies the scheme, and the query only words a link's preview.
  const address = (lanLink ?? link).replace(/^https?:\/\/|\?.*/g, "");
  /** @type {ScreenSwitcher<TournamentOverview>} */
  const screens = new ScreenSwitcher(signal);
  const stage = html("p", { class: "progress", role: first.duration ? "timer" : "status" });
  const body = html("div", { class: "panels" });
  const site = html("strong", { dir: "ltr", translate: "no" }, address);
  const followAt = html("p");
  const code = codeLabel(first.code);
  code.classList.add("latecomers-code");
  const title = html("h1", { dir: "auto", translate: "no" }, first.name);
  showScreen(
    html(
      "div",
      { class: "projector" },
      html("header", {}, title, code, stage),
      body,
      html("footer", {}, html("p", {}, settingsSummary(first)), followAt, fullScreenButton()),
    ),
  );
  keepAwake(signal);

  return (/** @type {TournamentOverview} */ overview) => {
    const { status, paused, successor } = overview;
    // Whoever opens an earlier run's page has come to see its podium.
    if (successor && !first.successor) return navigate(tournamentPath(successor, "projector"));
    if (status === "waiting")
      screens.show("lobby", () => showBeforeStart(body, first.code, address, qr));
    else screens.show("play", (screenSignal) => showAfterStart(body, screenSignal));
    screens.draw(overview);
    const pause = paused && status === "playing" ? ` · ${t("projector.paused")}` : "";
    setText(stage, progress(overview) + pause);
    followAt.hidden = status === "waiting";
    const purpose = overview.entriesOpen ? "projector.joinAt" : "projector.followAt";
    setChildren(followAt, ...tNodes(purpose, { address: site }));
    code.hidden = status === "waiting" || !overview.entriesOpen;
  };
}

/** The full-screen button, or nothing if the browser has no such mode. */
function fullScreenButton() {
  /* eslint-disable no-restricted-properties -- where these are missing, there is no button */
  if (!document.fullscreenEnabled) return "";
  const element = button(
    "quiet",
    () => document.documentElement.requestFullscreen(),
    icon("screen"),
  );
  /* eslint-enable no-restricted-properties */
  element.setAttribute("aria-label", t("projector.fullScreenButton"));
  element.title = t("projector.fullScreenButton");
  return element;
}
