/**
 * The `t/<code>` page. It takes an entrant from match to match, and lets anyone else enter or
 * watch.
 */

/** @import { EntrantOverview } from "../../../net/wire.d.ts" */

import { playAlert } from "../../../alerts/sounds.js";
import { tokenIn, tournamentPath } from "../../../net/links.js";
import { FAST_MS, SLOW_MS } from "../../../net/poll.js";
import { forgetTournamentKeys, loadTournamentKey } from "../../../net/tournament-keys.js";
import { fetchEntrantView } from "../../../net/tournaments.js";
import { MENU, navigate, rewriteAddress } from "../../../router.js";
import { button, linkButton } from "../../../ui/controls.js";
import { toast } from "../../../ui/messages.js";
import { keepAwake } from "../../../ui/wake-lock.js";
import { t, tGroup } from "../../../wording/messages.js";
import { showCard } from "../../notice.js";
import { acceptKey, codeInAddress, dropKey, keyFor } from "../address.js";
import { pollTournament } from "../polling.js";
import { ScreenSwitcher } from "../screen-switcher.js";
import { breakButton } from "./break-button.js";
import { openMatch, watchMatch } from "./match.js";
import { askBeforeSwitching } from "./other-place.js";
import { showStatusPage } from "./status-page.js";
import { showVisitor } from "./visitor.js";

/**
 * Shows the page for an entrant, a spectator of one match, or a visitor.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const code = codeInAddress();
  const key = keyFor(code, "entrant");
  const watched = tokenIn(location.search);
  if (!key) return watched ? watchMatch(code, watched, signal) : showVisitor(code, signal);
  const follow = () => followMatches(code, key, watched, signal);
  const saved = loadTournamentKey(code, "entrant")?.key;
  if (saved && saved !== key) askBeforeSwitching(code, { saved, linked: key }, follow, signal);
  else follow();
}

/**
 * Switches an entrant between their status page and their matches. The poll says when a match
 * begins, and the match's own socket says when it is over.
 * @param {string} code
 * @param {string} key
 * @param {string | null} watched A match to show until the entrant has one of their own.
 * @param {AbortSignal} signal
 */
function followMatches(code, key, watched, signal) {
  /** @type {ScreenSwitcher<EntrantOverview>} */
  let screens;
  /** @type {EntrantOverview} */
  let view;
  /** @type {{token: string, controller: AbortController} | null} */
  let currentMatch = null;
  /** @type {string | null} The poll may go on naming a match for a moment after its end. */
  let played = null;
  // The pause between an arena's matches is too short to find a button in, so a match has one too.
  const rest = breakButton("quiet", key, () => poll.refresh());

  /**
   * Handles a reply to the poll.
   * @param {EntrantOverview} latest
   */
  function update(latest) {
    view = latest;
    rest.draw(view);
    // Asking is what makes an entrant present, and one who is not looking should not be paired.
    poll.pausesWhileHidden = view.format === "arena";
    const token = view.state === "match" ? view.match?.token : null;
    if (token && token !== played && token !== currentMatch?.token) enterMatch(token);
    // The socket may be down, and would then never bring the end.
    if (!token && currentMatch) setTimeout(leaveMatch, SLOW_MS, currentMatch);
    poll.intervalMs = view.status === "ended" || (token && currentMatch) ? SLOW_MS : FAST_MS;
    if (!screens.current) showWaiting();
    screens.draw(view);
  }

  function showWaiting() {
    const token = watched;
    if (token) screens.show("watching", (screenSignal) => watchMatch(code, token, screenSignal));
    else
      screens.show("status", (screenSignal) =>
        showStatusPage(view, key, () => poll.refresh(), screenSignal),
      );
  }

  /**
   * Joins the entrant's match, and shows it once connected.
   * @param {string} token
   */
  function enterMatch(token) {
    currentMatch?.controller.abort();
    const mine = { token, controller: new AbortController() };
    currentMatch = mine;
    watched = null;
    rewriteAddress(tournamentPath(code));
    const listener = {
      ready(/** @type {(signal: AbortSignal) => void} */ showMatch) {
        screens.show(token, showMatch);
        playAlert("start", `match:${token}`);
      },
      over() {
        played = token;
        poll.intervalMs = FAST_MS;
        if (!(poll.pausesWhileHidden && document.hidden)) poll.refresh();
      },
      done: () => leaveMatch(mine),
      tools: [rest.element],
    };
    openMatch({ token, key }, listener, mine.controller.signal);
  }

  /**
   * Returns to the status page, unless another match has begun since.
   * @param {typeof currentMatch} from
   */
  function leaveMatch(from) {
    if (from !== currentMatch) return;
    currentMatch?.controller.abort();
    currentMatch = null;
    poll.intervalMs = FAST_MS;
    showWaiting();
    screens.draw(view);
  }

  const poll = pollTournament(
    code,
    {
      load: () => fetchEntrantView(code, key),
      open(first, pageSignal) {
        screens = new ScreenSwitcher(pageSignal);
        pageSignal.addEventListener("abort", () => {
          currentMatch?.controller.abort();
          currentMatch = null;
        });
        acceptKey(first, "entrant", key, pageSignal);
        if (first.status !== "ended") keepAwake(pageSignal);
        return update;
      },
      wrongKey(cause) {
        if (cause === "entrant-key-replaced") return showSeatMoved(code, key);
        if (cause === "entrant-removed") {
          const words = tGroup("entrant.removedBeforeStart");
          const back = button("primary", () => dropKey(key), words.backButton);
          return showCard(words, back);
        }
        dropKey(key);
        toast(t("entrant.placeLost"));
      },
    },
    signal,
  );
}

/**
 * Forgets a key that the organiser has replaced, and says so.
 * @param {string} code
 * @param {string} key
 */
function showSeatMoved(code, key) {
  forgetTournamentKeys((saved) => saved.key === key);
  rewriteAddress(tournamentPath(code));
  const reopen = () => navigate(tournamentPath(code), { replace: true });
  const menu = linkButton("quiet", MENU, t("common.backToMenu"));
  showCard(
    tGroup("entrant.seatMoved"),
    button("primary", reopen, t("tournament.openButton")),
    menu,
  );
}
