"""The queue by which an operator's command reaches the running servers.

A command changes a player's rows itself. Their games may be in a server's memory, so it leaves
those to whichever node reads the queue next.
"""

import secrets
from collections.abc import Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, insert, select

from noughts.store import nodes
from noughts.store.schema import operator_actions

Effect = Literal["rename", "ban", "delete"]
"""What is to be done to a player's games."""

ROWS_A_STEP = 100


def add(connection: Connection, player: str, effect: Effect | None, log_line: str | None) -> None:
    """Queue an effect on a player's games, a line for the server's log, or both."""
    row = {"id": secrets.token_hex(16), "player": player, "at": nodes.database_time(connection)}
    connection.execute(insert(operator_actions).values(effect=effect, log_line=log_line, **row))


def oldest(connection: Connection) -> Sequence[Row[Any]]:
    """The next actions to carry out."""
    query = select(operator_actions).order_by(operator_actions.c.at).limit(ROWS_A_STEP)
    return connection.execute(query).all()


def finish(connection: Connection, action: str) -> bool:
    """Take an action off the queue. False if another node has."""
    return bool(connection.execute(delete(operator_actions).filter_by(id=action)).rowcount)
