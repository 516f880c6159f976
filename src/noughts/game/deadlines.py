"""What happens to a game because nobody did anything."""

from noughts.game import seating
from noughts.game.events import Decision
from noughts.game.settings import Policy
from noughts.game.state import Game


def is_overdue(game: Game, now: float, policy: Policy) -> bool:
    """Whether a `Tick` would change the game."""
    return not game.closed and (_grace_is_over(game, now) or _has_expired(game, now, policy))


def enforce(game: Game, now: float, policy: Policy) -> Decision:
    if _grace_is_over(game, now):
        absent = 1 if game.seats[0].online else 0
        return seating.leave(game, absent, now)
    if _has_expired(game, now, policy):
        return seating.close(game, now)
    return Decision(game)


def _grace_is_over(game: Game, now: float) -> bool:
    return game.grace_until is not None and now >= game.grace_until


def _has_expired(game: Game, now: float, policy: Policy) -> bool:
    if game.is_open_invite:
        return now >= game.created_at + policy.invite_ttl
    return now >= game.touched_at + policy.idle_ttl
