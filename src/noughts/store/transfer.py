"""Copying every row of one database into another."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Row, Table, delete, insert, select, text, tuple_

from noughts.store import schema
from noughts.store.database import UnusableDatabaseError, row_count

CHUNK = 2000

# The tables about open sockets are not copied.
_TABLES = [t for t in schema.metadata.sorted_tables if t not in (schema.nodes, schema.seekers)]


def count_rows(connection: Connection) -> int:
    """How many rows `copy` would copy."""
    return sum(row_count(connection, table) for table in _TABLES)


def lock_empty(target: Connection) -> None:
    """Lock a PostgreSQL database until the commit, and raise unless it is empty and unused."""
    target.execute(text(f"LOCK {', '.join(schema.metadata.tables)}"))
    if any(row_count(target, table) for table in _TABLES if table is not schema.uptime):
        raise UnusableDatabaseError("it already holds data")
    if row_count(target, schema.nodes):
        raise UnusableDatabaseError("a server is running on it, or was not stopped cleanly")
    target.execute(delete(schema.uptime))


def copy(target: Connection, source: Connection, advance: Callable[[int], object]) -> None:
    """Copy every table, and read it back to compare. Call `lock_empty` on the target first.

    `advance` is given counts of rows, and counts each row twice: when written and when read back.
    """
    for table in _TABLES:
        sent = received = 0
        for rows in _chunks(source, table):
            target.execute(insert(table), [_as_dict(table, row) for row in rows])
            sent += _digest(rows)
            advance(len(rows))
        for rows in _chunks(target, table):
            received += _digest(rows)
            advance(len(rows))
        if sent != received:
            raise UnusableDatabaseError(f"its copy of `{table.name}` differed, so none was kept")
    target.execute(text(f"ANALYZE {', '.join(schema.metadata.tables)}"))


def _chunks(connection: Connection, table: Table) -> Iterator[Sequence[Row[Any]]]:
    key = list(table.primary_key)
    query = first = select(table).order_by(*key).limit(CHUNK)
    while rows := connection.execute(query).all():
        yield rows
        last = _as_dict(table, rows[-1])
        query = first.where(tuple_(*key) > tuple(last[column.name] for column in key))


def _as_dict(table: Table, row: Row[Any]) -> dict[str, Any]:
    return dict(zip(table.c.keys(), row, strict=True))


def _digest(rows: Sequence[Row[Any]]) -> int:
    """A checksum of rows. It is a sum, since the two databases sort text differently."""
    return sum(int.from_bytes(sha256(repr(tuple(row)).encode()).digest()) for row in rows)
