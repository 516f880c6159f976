"""The extra rules of a tournament's match: rounds start by themselves, and it has a verdict."""

from msgspec.structs import replace

from noughts.game import clock, rounds
from noughts.game.clock import Moment
from noughts.game.events import (
    Decision,
    Ended,
    Event,
    Left,
    MatchChanged,
    Moved,
    Reprieved,
    Started,
    Voided,
)
from noughts.game.settings import Policy
from noughts.game.state import Game, Match, ThinkTime, Verdict

BREAK_SECONDS = 4.0
"""The pause between rounds, to see how the last one ended."""
SHORTEST_COUNTDOWN = 10.0
"""A phone needs a moment to learn of its match, however short the operator made the grace."""
BOTH_AWAY_SECONDS = 600.0
"""How long a round that both have dropped out of may hold up a tournament with a long clock."""


def countdown(policy: Policy) -> float:
    """How many seconds a match waits for a missing player."""
    return max(policy.grace, SHORTEST_COUNTDOWN)


def update_match(before: Game, decision: Decision, now: Moment, policy: Policy) -> Decision:
    """Bring the match up to date with what has just been decided about its game."""
    game, match = decision.game, decision.game.match
    if match is None or match.verdict or game is before:
        return decision
    match = replace(match, came=match.came | {i for i in (0, 1) if game.seats[i].online})
    verdict = _verdict_for_no_shows(game, match) if game.closed else None
    for event in decision.events:
        match event:
            case Moved(seat):
                match = _add_think_time(match, seat, max(0.0, now.play - before.turn_began))
            case Ended():
                verdict = _verdict_by_play(game, match)
            case Left(seat):
                verdict = Verdict(1 - seat, "left")

    if verdict:
        last = conclude(replace(game, match=match), verdict, now)
        return Decision(last.game, decision.events + last.events, decision.seat)
    if Ended() in decision.events:
        pause = BREAK_SECONDS if match.pause is None else match.pause
        game = replace(game, match=replace(match, next_round_at=now.play + pause))
        return Decision(game, (*decision.events, MatchChanged()), decision.seat)
    if game.status == "playing":
        match = replace(match, next_round_at=None)
        if game.absent_until is None and not game.both_online:
            somebody_waits = game.seats[0].online or game.seats[1].online
            seconds = policy.grace if somebody_waits else BOTH_AWAY_SECONDS
            game = replace(game, absent_until=now.play + seconds)
    return replace(decision, game=replace(game, match=match))


def stop_waiting(game: Game, match: Match, now: Moment) -> Decision:
    """End or start the match when its countdown runs out, before the start or with both away."""
    if game.status == "playing" or not match.came:
        return conclude(game, _verdict_for_no_shows(game, match), now)
    if len(match.came) == 1:
        return conclude(game, Verdict(min(match.came), "no-show"), now)
    return Decision(rounds.start(game, now), (Started(),))


def extend_clock(game: Game, match: Match, policy: Policy) -> Decision:
    """Add the grace to a clock that ran out with both away, as when the room's Wi-Fi fails.

    This happens once in a match.
    """
    clocks = clock.extended(game, policy.grace)
    return Decision(
        replace(game, clocks=clocks, match=replace(match, reprieved=True)), (Reprieved(),)
    )


def conclude(game: Game, verdict: Verdict, now: Moment) -> Decision:
    """End the match, voiding any round in play. This replaces an earlier verdict."""
    assert game.match
    game = replace(game, match=replace(game.match, verdict=verdict, next_round_at=None))
    if game.status == "ended":
        return Decision(game, (MatchChanged(),))
    events: tuple[Event, ...] = (Voided(),)
    if verdict.winner is not None and verdict.reason in ("no-show", "removed"):
        events += (Left(1 - verdict.winner),)  # So the winner hears of it as in any other game.
    return Decision(rounds.end(game, None, now), (*events, MatchChanged()))


def _verdict_by_play(game: Game, match: Match) -> Verdict | None:
    lead = game.seats[0].wins - game.seats[1].wins
    if abs(lead) > match.best_of - game.round:
        return Verdict(0 if lead > 0 else 1, "score")
    if game.round < match.best_of:
        return None
    if not match.needs_winner:
        return Verdict(None, "score")
    first, second = (think_time.pace for think_time in match.efforts)
    if first == second:
        return Verdict(_draw_lots(game), "lot")
    return Verdict(0 if first < second else 1, "pace")


def _verdict_for_no_shows(game: Game, match: Match) -> Verdict:
    if lead := game.seats[0].wins - game.seats[1].wins:
        return Verdict(0 if lead > 0 else 1, "no-shows")
    return Verdict(_draw_lots(game) if match.needs_winner else None, "no-shows")


def _draw_lots(game: Game) -> int:
    return game.random_bytes("lot")[0] % 2


def _add_think_time(match: Match, seat: int, seconds: float) -> Match:
    first, second = match.efforts
    more = match.efforts[seat].plus(ThinkTime(1, seconds, seconds))
    return replace(match, efforts=(first, more) if seat else (more, second))
