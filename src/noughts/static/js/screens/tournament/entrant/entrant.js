/** A tournament's own address. It takes an entrant from match to match, and lets anyone else in. */

/** @import { Place } from "../../../net/tournaments.js" */

import { tokenIn, tournamentPath } from "../../../net/links.js";
import { BRISK_MS, SLOW_MS } from "../../../net/poll.js";
import { keepKeyInTab } from "../../../net/seat-keys.js";
import { fetchPlace } from "../../../net/tournaments.js";
import { rewriteAddress } from "../../../router.js";
import { joining } from "../../../strings/tournament/entrant.js";
import { toast } from "../../../ui/messages.js";
import { keepAwake } from "../../../ui/wake-lock.js";
import { acceptKey, codeInAddress, dropKey, keyFor } from "../address.js";
import { follow } from "../polling.js";
import { Scenes } from "../screen-switcher.js";
import { attendMatch, watchMatch } from "./match.js";
import { showPlace } from "./status-page.js";
import { showVisitor } from "./visitor.js";

const BUZZ_MS = 200;

/** @param {AbortSignal} signal */
export function show(signal) {
  const code = codeInAddress();
  const key = keyFor(code, "entrant");
  const watched = tokenIn(location.search);
  if (key) escort(code, key, watched, signal);
  else if (watched) watchMatch(code, watched, signal);
  else showVisitor(code, signal);
}

/**
 * The poll says when a match begins, and the match's own socket says when it is over.
 * @param {string} code
 * @param {string} key
 * @param {string | null} watched A match to show until the entrant has one of their own.
 * @param {AbortSignal} signal
 */
function escort(code, key, watched, signal) {
  /** @type {Scenes<Place>} */
  let scenes;
  /** @type {Place} */
  let place;
  /** @type {{token: string, visit: AbortController} | null} */
  let attending = null;
  /** @type {string | null} The poll may go on naming a match for a moment after its end. */
  let played = null;

  /** @param {Place} latest */
  function direct(latest) {
    place = latest;
    const token = place.state === "match" ? place.match?.token : null;
    if (token && token !== played && token !== attending?.token) attend(token);
    // The socket may be down, and would then never bring the end.
    if (!token && attending) setTimeout(comeBack, SLOW_MS, attending);
    poll.intervalMs = place.status === "ended" || (token && attending) ? SLOW_MS : BRISK_MS;
    if (!scenes.current) showWaiting();
    scenes.draw(place);
  }

  function showWaiting() {
    const token = watched;
    if (token) scenes.show("watching", (whileShown) => watchMatch(code, token, whileShown));
    else
      scenes.show("place", (whileShown) => showPlace(place, key, () => poll.refresh(), whileShown));
  }

  /** @param {string} token */
  function attend(token) {
    attending?.visit.abort();
    const mine = { token, visit: new AbortController() };
    attending = mine;
    watched = null;
    rewriteAddress(tournamentPath(code));
    keepKeyInTab(token, key);
    const listener = {
      ready(/** @type {(signal: AbortSignal) => void} */ showMatch) {
        scenes.show(token, showMatch);
        if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
      },
      over() {
        played = token;
        poll.intervalMs = BRISK_MS;
        poll.refresh();
      },
      done: () => comeBack(mine),
    };
    attendMatch(token, listener, mine.visit.signal);
  }

  /** @param {typeof attending} from */
  function comeBack(from) {
    if (from !== attending) return;
    attending?.visit.abort();
    attending = null;
    poll.intervalMs = BRISK_MS;
    showWaiting();
    scenes.draw(place);
  }

  const poll = follow(
    code,
    {
      ask: () => fetchPlace(code, key),
      open(first, whileFound) {
        scenes = new Scenes(whileFound);
        whileFound.addEventListener("abort", () => {
          attending?.visit.abort();
          attending = null;
        });
        acceptKey(first, "entrant", key);
        if (first.status !== "ended") keepAwake(whileFound);
        return direct;
      },
      wrongKey() {
        dropKey(key);
        toast(joining.placeLost);
      },
    },
    signal,
  );
}
