"""Deadlines: clocks, countdowns, breaks and expiry, and what happens when one passes."""

from noughts.game import clock, matches, rounds, seating
from noughts.game.clock import Moment
from noughts.game.events import Decision, Ended
from noughts.game.settings import Policy
from noughts.game.state import Game


def next_deadline(game: Game) -> float | None:
    """The play time at which a clock, a countdown or a break runs out, whichever is first."""
    if game.closed:
        return None
    if game.clocks is None:
        return game.absent_until
    if game.match and game.status == "ended":
        return game.match.next_round_at
    clock_end, countdown_end = clock.runs_out_at(game), game.absent_until
    if clock_end is None or countdown_end is None:
        return countdown_end if clock_end is None else clock_end
    return min(clock_end, countdown_end)


def return_deadline(game: Game, seat: int) -> float | None:
    """The play time by which an absent player must be back, or None if nothing hangs on it.

    Every countdown that a player, a spectator or a projector shows comes from here.
    """
    if game.seats[seat].online or game.settings.correspondence:
        return None
    if game.status != "playing":
        # Somebody who has come to a match once is no longer a no-show.
        return None if game.match and seat in game.match.came else game.absent_until
    deadline = next_deadline(game)
    if deadline == game.absent_until or game.seats[game.mover].online:
        return game.absent_until
    # The mover is away, and their clock runs out first.
    return deadline if seat == game.mover and not _clock_would_be_extended(game) else None


def is_overdue(game: Game, now: Moment, policy: Policy) -> bool:
    """Whether a `Tick` would change the game."""
    if _has_run_out(game, now):
        return True
    if clock.runs_out_at(game) is not None:
        return False  # A game never expires while its clock is running.
    if game.expires_as_invite:
        expiry = game.created_at + policy.invite_ttl
    else:
        expiry = game.touched_at + policy.idle_ttl
    return now.trusted >= expiry and not game.closed


def enforce(game: Game, now: Moment, policy: Policy) -> Decision:
    """Apply the deadline that has passed, if any. This is what `Tick` does."""
    if _has_run_out(game, now):
        return _time_up(game, now, policy)
    return seating.close(game, now) if is_overdue(game, now, policy) else Decision(game)


def _time_up(game: Game, now: Moment, policy: Policy) -> Decision:
    if game.status == "ended":
        return rounds.begin_next(game, now)
    if next_deadline(game) != game.absent_until:
        if game.match and _clock_would_be_extended(game):
            return matches.extend_clock(game, game.match, policy)
        return Decision(rounds.forfeit(game, game.mover, "timeout", now), (Ended(),))
    if game.match and (game.status == "waiting" or _both_away(game)):
        return matches.stop_waiting(game, game.match, now)
    return seating.leave(game, 1 if game.seats[0].online else 0, now, away_too_long=True)


def _clock_would_be_extended(game: Game) -> bool:
    return game.match is not None and not game.match.reprieved and _both_away(game)


def _both_away(game: Game) -> bool:
    return not any(seat.online for seat in game.seats)


def _has_run_out(game: Game, now: Moment) -> bool:
    deadline = next_deadline(game)
    return deadline is not None and now.play >= deadline
