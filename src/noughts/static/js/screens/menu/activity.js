/** The part of the menu that keeps itself up to date: challenges, games and recent opponents. */

/** @import { Overview } from "../../net/wire.d.ts" */

import { showWaitingCount } from "../../alerts/waiting-count.js";
import { fetchOverview } from "../../net/api.js";
import { Poll } from "../../net/poll.js";
import { deviceStorage } from "../../storage.js";
import { html } from "../../ui/dom.js";
import { receivedChallenges } from "../opponents/received.js";
import { recentOpponents } from "../opponents/recent.js";
import { MyGames } from "./my-games.js";
import { afterPointerRests } from "./pointer-wait.js";

const POLL_MS = 2000;
const OPPONENTS_SHOWN = 3;
/** Older tournaments are listed only on the page that takes a code. */
const RECENT_MS = 24 * 3600 * 1000;

/**
 * The sections, which poll while the page is visible.
 * @param {(overview: Overview) => void} onOverview
 * @param {AbortSignal} signal
 */
export function activity(onOverview, signal) {
  const challenges = receivedChallenges(declined);
  const games = new MyGames(refresh, signal);
  const opponents = recentOpponents(signal, OPPONENTS_SHOWN);
  const sections = [challenges.element, recentTournaments(), games.element, opponents.element];
  const element = html("div", { class: "activity" }, ...sections);
  const whenSafe = afterPointerRests(element, signal);
  /** @type {{overview: Overview, at: number} | null} */
  let latest = null;
  /** @type {string | null} */
  let drawnRounds = null;
  /** Whether the player is waiting for the next overview, and so expects rows to move. */
  let isAwaited = true;

  function refresh() {
    isAwaited = true;
    poll.refresh();
  }

  /** A sender who was blocked is no longer a recent opponent. */
  function declined() {
    refresh();
    opponents.reload();
  }

  async function load() {
    const overview = await fetchOverview();
    // The challenges go above the games, and would move them by arriving later.
    const hasChallenges = overview.challenges.length > 0;
    const challengeCode = hasChallenges && import("../opponents/challenge-list.js");
    await Promise.allSettled([games.prepare(overview), challengeCode]);
    return overview;
  }

  /** @param {Overview} overview */
  function received(overview) {
    latest = { overview, at: Date.now() };
    showWaitingCount(overview);
    onOverview(overview);
    whenSafe(() => draw(overview), { now: isAwaited });
    games.setFailed(false);
    isAwaited = false;
  }

  function failed() {
    if (latest) {
      const overview = aged(latest.overview, (Date.now() - latest.at) / 1000);
      whenSafe(() => draw(overview), { now: false });
    }
    games.setFailed(true);
  }

  /** @param {Overview} overview */
  function draw(overview) {
    challenges.update(overview.challenges);
    games.draw(overview);
    const rounds = roundsPlayed(overview);
    if (drawnRounds !== null && rounds !== drawnRounds) opponents.reload();
    drawnRounds = rounds;
  }

  const poll = new Poll(load, { received, failed }, signal);
  poll.intervalMs = POLL_MS;
  poll.pausesWhileHidden = true;
  return element;
}

/**
 * An overview whose clocks have run on, for when no newer one can be had.
 * @param {Overview} overview
 * @param {number} seconds
 * @returns {Overview}
 */
function aged(overview, seconds) {
  const games = overview.games.map((game) => ({
    ...game,
    timeLeft: game.timeLeft && game.timeLeft > seconds ? game.timeLeft - seconds : null,
  }));
  return { ...overview, games };
}

/**
 * A text that changes whenever a round finishes. A series that its last round closed is no longer
 * listed, so every game in play counts too.
 * @param {Overview} overview
 */
function roundsPlayed({ games, rooms, finished }) {
  return [...games, ...rooms, ...finished]
    .filter((game) => game.accepted)
    .map(({ token, score }) => `${token} ${score.X + score.O + score.draw}`)
    .sort()
    .join();
}

/** The list of recent tournaments. Its code is loaded only if this browser has been in one. */
function recentTournaments() {
  const slot = html("div", { hidden: "" });
  if (deviceStorage.read("passes")) {
    import("../tournament/my-tournaments.js").then(
      ({ myTournaments }) => slot.replaceWith(myTournaments(RECENT_MS)),
      () => slot.remove(),
    );
  }
  return slot;
}
