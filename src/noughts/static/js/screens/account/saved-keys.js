/** The keys that leave this browser with its player, so that the next person cannot use them. */

import { forgetPush } from "../../alerts/push.js";
import { forgetWaitingCount } from "../../alerts/waiting-count.js";
import { forgetWaitingRounds } from "../../net/device-rounds.js";
import { forgetAllSeatKeys } from "../../net/seat-keys.js";
import { allTournamentKeys, forgetTournamentKeys } from "../../net/tournament-keys.js";
import { forgetUnansweredEntry } from "../../net/tournaments.js";

/** Removes this browser's saved keys and unsent rounds, and ends the alerts for its games. */
export function forgetSavedKeys() {
  forgetAllSeatKeys();
  forgetTournamentKeys(() => true);
  forgetUnansweredEntry();
  forgetWaitingRounds();
  forgetWaitingCount();
  forgetPush();
}

/** Whether any of them is a tournament's, which no account can bring back. */
export function hasTournamentKeys() {
  return allTournamentKeys().length > 0;
}
