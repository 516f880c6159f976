"""Queries that count unfinished games: all of them, a maker's, and a player's."""

from sqlalchemy import Connection, func, select

from noughts.store.games import UNFINISHED
from noughts.store.player_games import AGAINST_CPU
from noughts.store.schema import games, makers, seats

_COUNT = select(func.count()).select_from(games).where(games.c.phase.in_(UNFINISHED))


def total(connection: Connection) -> int:
    """How many games are unfinished."""
    return connection.scalar(_COUNT) or 0


def made_by(connection: Connection, maker: str) -> int:
    """How many unfinished games count against this maker: see `Quotas.maker`."""
    return connection.scalar(_COUNT.join(makers).where(makers.c.maker == maker)) or 0


def surplus(connection: Connection, share: int) -> int:
    """How many unfinished games there are beyond `share` for each maker."""
    over = _COUNT.join(makers).group_by(makers.c.maker).having(func.count() > share)
    return sum(count - share for count in connection.scalars(over))


def held_by(connection: Connection, player: str, *, against_cpu: bool) -> int:
    """How many unfinished games the player has, either against the CPU or against people."""
    theirs = games.c.token.in_(select(seats.c.token).filter_by(player=player))
    kind = AGAINST_CPU if against_cpu else ~AGAINST_CPU
    return connection.scalar(_COUNT.where(theirs, kind)) or 0
