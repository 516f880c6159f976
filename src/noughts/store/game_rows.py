"""A game as a row, and the UPDATE that every move runs.

That statement is written by hand because building it with SQLAlchemy took longer than running it.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, CursorResult

from noughts.game.deadlines import next_deadline
from noughts.game.state import Game
from noughts.store import bulk
from noughts.store.database import is_postgres

GameRow = tuple[str, int, str, str, float, float | None, float | None]
"""In the order of the table's columns."""

decode = msgspec.json.Decoder(Game).decode
_encode = msgspec.json.Encoder().encode

_UPDATE = """
    UPDATE games
    SET version = new.version, state = new.state, phase = new.phase, since = new.since,
        deadline = new.deadline, live_since = new.live_since
    FROM (
        WITH new (token, version, state, phase, since, deadline, live_since) AS ({rows})
        SELECT * FROM new
    ) AS new
    WHERE games.token = new.token AND games.version = new.version - 1
"""

# The rows are locked in one order first, or two nodes' batches could each wait for the other.
_POSTGRES_ROWS = """
    SELECT sent.* FROM unnest(
        $1::text[], $2::bigint[], $3::text[], $4::text[], $5::float8[], $6::float8[], $7::float8[]
    ) AS sent (token)
    JOIN games USING (token) ORDER BY token FOR NO KEY UPDATE OF games
"""
_POSTGRES_UPDATE = _UPDATE.format(rows=_POSTGRES_ROWS) + "RETURNING games.token"

_SQLITE_STALE = """
    WITH new (token, version) AS ({rows})
    SELECT token FROM new LEFT JOIN games USING (token) WHERE games.version IS NOT new.version - 1
"""


def row_of(game: Game, version: int) -> GameRow:
    """The row of `games` that stores a game at this version."""
    phase = "closed" if game.closed else "invited" if game.expires_as_invite else game.status
    since = game.created_at if phase == "invited" else game.touched_at
    live_since = game.created_at if game.quick and phase == "playing" else None
    state = _encode(game).decode()
    return game.token, version, state, phase, since, next_deadline(game), live_since


def update(connection: Connection, rows: Sequence[GameRow]) -> set[str]:
    """Write each row whose version follows the stored one. Returns the tokens of the others."""
    if is_postgres(connection):
        columns = tuple(zip(*rows, strict=True))
        written = connection.exec_driver_sql(_POSTGRES_UPDATE, [columns]).scalars().all()
        return set(columns[0]).difference(written)
    # Fetching tokens is slow (see `bulk`), and nearly always the count shows that all were written.
    connection.exec_driver_sql("SAVEPOINT batch")
    if _run(connection, _UPDATE, rows).rowcount == len(rows):
        return set()
    connection.exec_driver_sql("ROLLBACK TO batch")
    stale = set(_run(connection, _SQLITE_STALE, [row[:2] for row in rows]).scalars())
    _run(connection, _UPDATE, rows)
    return stale


def _run(connection: Connection, statement: str, rows: bulk.Rows) -> CursorResult[Any]:
    clause, parameters = bulk.values(rows)
    return connection.exec_driver_sql(statement.format(rows=clause), parameters)
