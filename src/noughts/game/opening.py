"""A game before anybody has arrived."""

from msgspec.structs import replace

from noughts.game import rounds
from noughts.game.clock import Moment
from noughts.game.settings import Clock, Settings, Variant
from noughts.game.state import Game, Seat
from noughts.rules import CLASSIC

QUICK_CLOCK = Clock(turn=20)
QUICK_START_SECONDS = 15
"""A quick match is called off unless both arrive within this time."""


def new_game(
    token: str, seed: str, settings: Settings, host: Seat, now: Moment, room: str | None = None
) -> Game:
    if settings.spectators is None:
        settings = replace(settings, spectators=room is None)
    game = Game(
        token=token,
        seed=seed,
        settings=settings,
        room=room,
        seats=(host,),
        position=CLASSIC.start,
        created_at=now.wall,
        touched_at=now.wall,
    )
    return rounds.set_up(game)


def quick_match(token: str, seed: str, variant: Variant, a: Seat, b: Seat, now: Moment) -> Game:
    return replace(
        new_game(token, seed, Settings(variant, sides="random", clock=QUICK_CLOCK), a, now),
        seats=(a, b),
        quick=True,
        rated=a.holder.account and b.holder.account,
        absent_until=now.play + QUICK_START_SECONDS,
    )
