"""A game as a row, and the one statement that every move pays for.

It is written by hand because building it with SQLAlchemy took longer than running it. It is one
statement, not one a row, because the sqlite3 module takes the interpreter's lock back after each.
"""

from collections.abc import Sequence
from itertools import chain

import msgspec
from sqlalchemy import Connection

from noughts.game.deadlines import next_deadline
from noughts.game.state import Game
from noughts.store.database import is_postgres

GameRow = tuple[str, int, str, str, float, float | None, float | None]
"""In the order of the table's columns."""

decode = msgspec.json.Decoder(Game).decode
_encode = msgspec.json.Encoder().encode

_UPDATE = """
    WITH new (token, version, state, phase, since, deadline, live_since) AS ({rows})
    UPDATE games
    SET version = new.version, state = new.state, phase = new.phase, since = new.since,
        deadline = new.deadline, live_since = new.live_since
    FROM new WHERE games.token = new.token AND games.version = new.version - 1
    RETURNING games.token
"""

# The rows are locked in one order first, or two nodes' batches could each wait for the other.
_POSTGRES_ROWS = """
    SELECT sent.* FROM unnest(
        $1::text[], $2::bigint[], $3::text[], $4::text[], $5::float8[], $6::float8[], $7::float8[]
    ) AS sent (token)
    JOIN games USING (token) ORDER BY token FOR NO KEY UPDATE OF games
"""


def row_of(game: Game, version: int) -> GameRow:
    phase = "closed" if game.closed else "invited" if game.is_open_invite else game.status
    since = game.created_at if phase == "invited" else game.touched_at
    live_since = game.created_at if game.quick and phase == "playing" else None
    state = _encode(game).decode()
    return game.token, version, state, phase, since, next_deadline(game), live_since


def update(connection: Connection, rows: Sequence[GameRow]) -> set[str]:
    """Write each row whose version follows the stored one. Returns the tokens of those."""
    values: tuple[object, ...]
    if is_postgres(connection):
        source, values = _POSTGRES_ROWS, tuple(zip(*rows, strict=True))
    else:
        source, values = "VALUES " + ",".join(["(?,?,?,?,?,?,?)"] * len(rows)), tuple(chain(*rows))
    result = connection.exec_driver_sql(_UPDATE.format(rows=source), [values])
    return set(result.scalars().all())
