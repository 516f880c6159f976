"""Queries for the secrets that a server makes once, and that all of its nodes share."""

from sqlalchemy import Column, Connection, select

from noughts.store import schema
from noughts.store.database import upsert


def push_key(connection: Connection, new: str) -> str:
    """The private VAPID key."""
    return _get_or_store(connection, schema.push_key.c.private_key, new)


def admission_key(connection: Connection, new: str) -> str:
    """The secret from which a private server's cookie is made."""
    return _get_or_store(connection, schema.admission_key.c.secret, new)


def _get_or_store(connection: Connection, column: Column[str], new: str) -> str:
    """The secret in a table's one row, which is `new` unless some node has stored one first."""
    first = upsert(connection, column.table).values({"id": 1, column.name: new})
    connection.execute(first.on_conflict_do_nothing())
    return connection.execute(select(column)).scalar_one()
