"""Constructors for each kind of game, as it is before anybody has arrived."""

from msgspec.structs import replace

from noughts.game import rounds
from noughts.game.clock import Moment
from noughts.game.settings import Clock, Settings
from noughts.game.state import CPU, Game, Match, Seat
from noughts.rules import Board

SMALL_BOARD_CLOCK, BIG_BOARD_CLOCK = Clock(turn=20), Clock(turn=40)
QUICK_START_SECONDS = 15
"""A quick match is called off unless both arrive within this time."""


def new_game(
    token: str,
    seed: str,
    settings: Settings,
    host: Seat,
    now: Moment,
    room: str | None = None,
    opening: tuple[int, ...] = (),
) -> Game:
    """A game with only its host seated, or its host and the CPU."""
    if settings.spectators is None:
        settings = replace(settings, spectators=room is None)
    game = Game(
        token=token,
        seed=seed,
        settings=settings,
        opening=opening,
        room=room,
        seats=(host,),
        position=settings.board.rules.start,
        created_at=now.wall,
        touched_at=now.wall,
    )
    if settings.cpu:
        game = replace(game, seats=(host, Seat(game.random_bytes("key").hex()[:32], CPU)))
    return rounds.set_up(game)


def usual_clock(board: Board) -> Clock:
    """The default clock for a board: longer if the board is bigger than 3 by 3."""
    return BIG_BOARD_CLOCK if len(board.rules.start.board) > 9 else SMALL_BOARD_CLOCK


def quick_match(token: str, seed: str, board: Board, a: Seat, b: Seat, now: Moment) -> Game:
    """A game between two paired seekers, rated if both are accounts."""
    return replace(
        new_game(token, seed, Settings(*board, sides="random", clock=usual_clock(board)), a, now),
        seats=(a, b),
        quick=True,
        rated=a.holder.account and b.holder.account,
        absent_until=now.play + QUICK_START_SECONDS,
    )


def match(
    token: str,
    seed: str,
    settings: Settings,
    terms: Match,
    seats: tuple[Seat, Seat],
    now: Moment,
    countdown: float,
) -> Game:
    """A tournament's match, whose players have `countdown` seconds to come."""
    game = new_game(token, seed, settings, seats[0], now)
    return replace(game, seats=seats, match=terms, absent_until=now.play + countdown)
