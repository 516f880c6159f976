"""Queries that find one player's games."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, select, union

from noughts.game.state import CPU, Game
from noughts.store.game_rows import decode
from noughts.store.games import UNFINISHED
from noughts.store.schema import challenges, games, rooms, seats

Seats = list[tuple[Game, int]]
"""Games, each with the player's seat in it."""

MAX_UNFINISHED = 300
MAX_ENDED = 50
"""How many of the latest games between rounds the overview looks at, and how many rooms."""

_second_seats = seats.alias()
AGAINST_CPU = exists().where(
    _second_seats.c.token == games.c.token,
    _second_seats.c.seat == 1,
    _second_seats.c.player == CPU.id,
)
_IS_CHALLENGE = exists().where(challenges.c.token == games.c.token)
_IS_ROOM = exists().where(rooms.c.token == games.c.token)


def held(connection: Connection, player: str) -> list[Game]:
    """Every game in which the player has a seat, closed ones included."""
    tokens = select(seats.c.token).where(seats.c.player == player)
    return _games(connection, select(games.c.state).where(games.c.token.in_(tokens)))


def tokens_naming(connection: Connection, player: str) -> list[str]:
    """The tokens of every game in which the player has a seat or is challenged."""
    found = (select(table.c.token).filter_by(player=player) for table in (seats, challenges))
    return list(connection.scalars(union(*found)))


def unfinished(connection: Connection, player: str, limit: int) -> Seats:
    """The games that a player may want to go back to, latest first.

    Those are the ones in play that they have not left and, of the latest that are between rounds,
    those whose round ended because they were away too long.
    """
    ended = _latest(connection, player, limit, games.c.phase == "ended")
    missed = [(game, seat) for game, seat in ended if game.absentee == seat and not game.match]
    in_play = _not_left(connection, player, limit)
    return _by_touch(in_play + missed)[:limit] if missed else in_play


def for_overview(connection: Connection, player: str, declined_since: float) -> Seats:
    """The player's unfinished games, rooms, latest series and declined challenges, latest first."""
    phase = games.c.phase
    series = _latest(connection, player, MAX_ENDED, phase == "ended", ~AGAINST_CPU, ~_IS_ROOM)
    lately_closed = phase == "closed", games.c.since > declined_since
    closed = _latest(connection, player, MAX_ENDED, *lately_closed, _IS_CHALLENGE)
    return _by_touch(
        _not_left(connection, player, MAX_UNFINISHED, ~_IS_ROOM)
        + _latest(connection, player, MAX_ENDED, _IS_ROOM)
        + [(game, seat) for game, seat in series if not game.match]
        + [(game, seat) for game, seat in closed if game.dismissed]
    )


def challenges_to(connection: Connection, player: str) -> list[Game]:
    """The open challenges that have been sent to the player, latest first."""
    sent = select(games.c.state).join(challenges).where(challenges.c.player == player)
    return _games(connection, sent.where(games.c.phase != "closed").order_by(games.c.since.desc()))


def challenges_from(connection: Connection, player: str) -> list[Game]:
    """The open challenges that the player has sent."""
    sent = select(games.c.state).join(seats).where(seats.c.player == player, _IS_CHALLENGE)
    return _games(connection, sent.where(games.c.phase != "closed"))


def _games(connection: Connection, states: Select[Any]) -> list[Game]:
    return [decode(state) for state in connection.scalars(states)]


def _not_left(connection: Connection, player: str, limit: int, *also: ColumnElement[bool]) -> Seats:
    found = _latest(connection, player, limit, games.c.phase.in_(UNFINISHED), *also)
    return [(game, seat) for game, seat in found if not game.seats[seat].left]


def _latest(connection: Connection, player: str, limit: int, *which: ColumnElement[bool]) -> Seats:
    theirs = select(games.c.state, seats.c.seat).join(seats).where(seats.c.player == player, *which)
    rows = connection.execute(theirs.order_by(games.c.since.desc(), seats.c.seat).limit(limit))
    return [(decode(row.state), row.seat) for row in rows]


def _by_touch(found: Seats) -> Seats:
    return sorted(found, key=lambda one: one[0].touched_at, reverse=True)
