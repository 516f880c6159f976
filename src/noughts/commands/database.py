"""Opening the database that a command was given."""

import logging
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from pathlib import Path

from noughts.commands import CommandError
from noughts.settings import Location, is_misnamed
from noughts.store.database import Database, UnavailableError, UnusableDatabaseError
from noughts.store.drivers import connection_string
from noughts.store.drivers.sqlite import Sqlite

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_database(
    where: Location, *, beside_server: bool = False, slow_queries: bool = False
) -> AsyncIterator[Database]:
    """Open SQLite or PostgreSQL for the length of a block, failing with `CommandError`.

    With `beside_server`, a server may be running on it, so it is neither locked nor migrated.
    With `slow_queries`, a query may take as long as it needs.
    """
    with database_errors(where):
        database: Database
        if isinstance(where, Path):
            database = Sqlite(where, beside_server=beside_server, hide_name=is_misnamed(where))
            if is_misnamed(where):
                log.warning(
                    "The database setting does not read as a plain path, but a SQLite file has "
                    "exactly that name, so it is used. Rename that file and correct the setting, "
                    "or move the file away to use the database that the setting describes."
                )
        else:
            # Imported late, since it takes a seventh of the time to start.
            from noughts.store.drivers.postgres import TIMEOUT_SECONDS, Postgres

            limit = None if slow_queries else TIMEOUT_SECONDS
            database = await Postgres.open(where, beside_server=beside_server, time_limit=limit)
        async with aclosing(database):
            yield database


@contextmanager
def database_errors(where: Location) -> Iterator[None]:
    """Turn a failure of the database into a `CommandError` that names it, and the cause."""
    try:
        yield
    except (UnusableDatabaseError, UnavailableError) as error:
        cause = error.reason if isinstance(error, UnavailableError) else error
        raise CommandError(f"cannot use the database {describe(where)}: {cause}") from None


def describe(where: Location) -> str:
    """The location as it may be shown, which is with no password."""
    if not isinstance(where, Path):
        return connection_string.describe(where)
    if is_misnamed(where):
        return "in the file that is named exactly as the setting is written"
    return os.path.realpath(where)
