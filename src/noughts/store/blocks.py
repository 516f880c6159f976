"""Queries about blocks: the players from whom somebody takes no challenges."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, and_, delete, or_, select

from noughts.store.database import upsert
from noughts.store.schema import blocks, players

MAX_BLOCKS = 500
"""For one player. Past it, the oldest is lifted."""


def add(connection: Connection, player: str, blocked: str, now: float) -> None:
    """Block somebody, unless they are blocked already."""
    row = upsert(connection, blocks).values(player=player, blocked=blocked, at=now)
    connection.execute(row.on_conflict_do_nothing())
    theirs = select(blocks.c.blocked).filter_by(player=player)
    surplus = theirs.order_by(blocks.c.at.desc()).offset(MAX_BLOCKS)
    connection.execute(delete(blocks).filter_by(player=player).where(blocks.c.blocked.in_(surplus)))


def remove(connection: Connection, player: str, blocked: str) -> None:
    """Lift a block."""
    connection.execute(delete(blocks).filter_by(player=player, blocked=blocked))


def exists(connection: Connection, player: str, blocked: str) -> bool:
    """Whether the player has blocked this other one."""
    found = select(blocks.c.at).filter_by(player=player, blocked=blocked)
    return connection.scalar(found) is not None


def made_by(connection: Connection, player: str) -> Sequence[Row[Any]]:
    """The player's blocks, latest first, each with the name of whoever is blocked."""
    named = select(blocks, players.c.name, players.c.account_key, players.c.bot)
    named = named.outerjoin(players, and_(players.c.id == blocks.c.blocked, ~players.c.banned))
    theirs = named.where(blocks.c.player == player).order_by(blocks.c.at.desc())
    return connection.execute(theirs).all()


def hand_over(connection: Connection, player: str, account: str | None) -> None:
    """Give the blocks by and of a player to an account, or with no account, delete them."""
    theirs = delete(blocks).where(or_(blocks.c.player == player, blocks.c.blocked == player))
    for row in connection.execute(theirs.returning(blocks)).all():
        by, of = (account if one == player else one for one in (row.player, row.blocked))
        if by and of and by != of:
            add(connection, by, of, row.at)
