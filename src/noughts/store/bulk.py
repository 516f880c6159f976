"""Many rows in one SQLite statement, for the writes that every round makes.

The sqlite3 module releases the GIL for each row that it sends or fetches, and a busy event loop is
slow to give it back. So rows go in together, and as few as possible come out.
"""

import sqlite3
from collections.abc import Sequence
from functools import cache
from itertools import chain
from types import NoneType

from sqlalchemy import Connection, Table, insert

from noughts.store.database import is_postgres

Rows = Sequence[tuple[object, ...]]

# Without this, sqlite3 searches for an adapter at every null, at ten times the cost of binding.
sqlite3.register_adapter(NoneType, lambda null: null)


def values(rows: Rows) -> tuple[str, list[tuple[object, ...]]]:
    """A VALUES clause and its parameters. The caller must skip rows that are all null.

    Each size is a statement to compile and cache, so rows of nulls pad it to one of a few sizes.
    """
    count, width = len(rows), len(rows[0])
    size = 1 << (count - 1).bit_length() if count <= 32 else count + -count % 32
    return _clause(size, width), [(*chain(*rows), *[None] * (width * (size - count)))]


def insert_all(connection: Connection, table: Table, rows: Rows) -> None:
    """Insert rows that each have the table's columns in order, with the first not null."""
    names = table.c.keys()
    if is_postgres(connection):
        connection.execute(insert(table), [dict(zip(names, row, strict=True)) for row in rows])
        return
    clause, parameters = values(rows)
    source = f"SELECT * FROM ({clause}) WHERE column1 IS NOT NULL"
    connection.exec_driver_sql(f"INSERT INTO {table.name} ({','.join(names)}) {source}", parameters)


@cache
def _clause(size: int, width: int) -> str:
    return "VALUES " + ",".join([f"({','.join('?' * width)})"] * size)
