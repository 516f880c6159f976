/** Calls an entrant to their match while they are on another of the app's screens. */

/** @import { RequestError } from "../../../net/api.js" */
/** @import { TournamentKey } from "../../../net/tournament-keys.js" */
/** @import { EntrantOverview } from "../../../net/wire.d.ts" */

import { playAlert } from "../../../alerts/sounds.js";
import { tournamentPath } from "../../../net/links.js";
import { Poll } from "../../../net/poll.js";
import { allTournamentKeys, forgetTournamentKeys } from "../../../net/tournament-keys.js";
import { fetchEntrantView } from "../../../net/tournaments.js";
import { currentPath, MENU, navigate } from "../../../router.js";
import { button, linkButton } from "../../../ui/controls.js";
import { html } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { announce } from "../../../ui/messages.js";
import { t } from "../../../wording/messages.js";
import { codeInAddress } from "../address.js";
import { hasMatchesLeft } from "./status-text.js";

const RECENT_MS = 24 * 3600 * 1000;
const MAX_FOLLOWED = 3;
/** Well inside the shortest countdown, which is ten seconds. */
const POLL_MS = 2000;

/** @type {Set<string>} The keys that have no match to come. */
const finished = new Set();
/** @type {Map<string, string | null>} By key, the token of the last match whose call was dismissed. */
const dismissed = new Map();

/**
 * Follows the tournaments that this browser has lately entered, for as long as a screen shows.
 * @param {string} path The screen's.
 * @param {AbortSignal} signal
 */
export function callToMatches(path, signal) {
  const isProjector = /^t\/[^/]+\/screen$/i.test(path);
  if (isProjector || signal.aborted) return;
  const followedByScreen = /^t\/[^/]+$/i.test(path) ? codeInAddress() : null;
  const entries = allTournamentKeys()
    .filter(({ role, usedAt }) => role === "entrant" && Date.now() - usedAt < RECENT_MS)
    .filter(({ code, key }) => code !== followedByScreen && !finished.has(key));
  for (const entry of entries.slice(0, MAX_FOLLOWED)) follow(entry, signal);
}

/**
 * Polls one entrant's place. A match that begins takes them from the menu. Anywhere else they may
 * be busy, so a banner offers it.
 * @param {TournamentKey} entry
 * @param {AbortSignal} signal
 */
function follow({ code, key }, signal) {
  const controller = new AbortController();
  const path = tournamentPath(code);
  const go = linkButton("secondary", path, t("entrant.matchCall.goButton"));
  const close = button("quiet", dismiss, icon("close"));
  close.setAttribute("aria-label", t("entrant.matchCall.dismissButton"));
  const banner = html("aside", { class: "match-call", "aria-label": t("entrant.matchCall.title") });
  banner.append(html("p", {}, t("entrant.matchCall.title")), go, close);
  let wasWaiting = false;
  /** @type {string | null} */
  let matchToken = null;

  function dismiss() {
    dismissed.set(key, matchToken);
    banner.remove();
  }

  function stop() {
    finished.add(key);
    controller.abort();
  }

  /**
   * Handles a reply to the poll.
   * @param {EntrantOverview} view
   */
  async function received(view) {
    if (!hasMatchesLeft(view)) return stop();
    poll.pausesWhileHidden = view.format === "arena";
    if (view.state !== "match") {
      wasWaiting = true;
      return banner.remove();
    }
    matchToken = view.match?.token ?? null;
    if (dismissed.get(key) === matchToken) return;
    if (wasWaiting && currentPath() === MENU && !document.hidden) return navigate(path);
    if (banner.isConnected || controller.signal.aborted) return;
    document.body.append(banner);
    announce(t("entrant.matchCall.title"));
    playAlert("start", `match:${matchToken}`);
  }

  /**
   * Stops if the place is gone. A refused key is kept, for the tournament's page to explain.
   * @param {RequestError} error
   */
  function failed({ code: kind }) {
    if (kind === "not-found") forgetTournamentKeys((saved) => saved.code === code);
    if (kind === "not-found" || kind === "wrong-key") stop();
  }

  signal.addEventListener("abort", () => controller.abort());
  controller.signal.addEventListener("abort", () => banner.remove());
  const poll = new Poll(() => fetchEntrantView(code, key), { received, failed }, controller.signal);
  poll.intervalMs = POLL_MS;
}
