"""The figures that `noughts status` prints."""

from typing import get_args

from msgspec import Struct
from sqlalchemy import Connection, func, select, text

from noughts.game.state import Status as GameStatus
from noughts.store import migrations, nodes
from noughts.store.database import is_postgres, row_count
from noughts.store.schema import games, players, rounds, tournaments

PHASES = ("invited", *get_args(GameStatus), "closed")

_POSTGRES_SIZE = text("SELECT pg_database_size(current_database())")
_SQLITE_SIZE = text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")


class Status(Struct, frozen=True, rename="camel"):
    """What a database holds, and how many nodes are running on it."""

    format: str | None
    size_bytes: int
    nodes: int
    accounts: int
    banned_accounts: int
    bot_accounts: int
    games: dict[str, int]
    """By phase, with every phase present."""
    rounds: int
    tournaments: int


def read(connection: Connection) -> Status:
    """Count everything. This takes no lock that a move needs, but may take seconds."""
    # First, since SQLite's snapshot of the heartbeats would grow old during the counts.
    running = nodes.count_running(connection)
    count = func.count()
    kinds = select(count, count.filter(players.c.banned), count.filter(players.c.bot))
    # A guest has no password, and neither has a name that a ban reserves.
    accounts, banned, bots = connection.execute(
        kinds.where(players.c.password_hash.is_not(None))
    ).one()
    by_phase = connection.execute(select(games.c.phase, func.count()).group_by(games.c.phase))
    return Status(
        games=dict.fromkeys(PHASES, 0) | dict(by_phase.all()),
        format=migrations.revision(connection),
        size_bytes=connection.scalar(_POSTGRES_SIZE if is_postgres(connection) else _SQLITE_SIZE),
        nodes=running,
        accounts=accounts,
        banned_accounts=banned,
        bot_accounts=bots,
        rounds=row_count(connection, rounds),
        tournaments=row_count(connection, tournaments),
    )
