"""Opening the database that a command was given."""

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from pathlib import Path

from noughts.commands import CommandError
from noughts.refusals import Refused
from noughts.settings import Location
from noughts.store.database import Database, UnusableDatabaseError
from noughts.store.sqlite import Sqlite


@asynccontextmanager
async def open_database(where: Location, *, beside_server: bool = False) -> AsyncIterator[Database]:
    """Open SQLite or PostgreSQL for the length of a block, failing with `CommandError`.

    With `beside_server`, a server may be running on it, so it is neither locked nor migrated.
    """
    with database_errors(where):
        database: Database
        if isinstance(where, Path):
            database = Sqlite(where, beside_server=beside_server)
        else:
            # Imported late, since it takes a seventh of the time to start.
            from noughts.store.postgres import Postgres

            database = await Postgres.open(where, beside_server=beside_server)
        async with aclosing(database):
            yield database


@contextmanager
def database_errors(where: Location) -> Iterator[None]:
    """Turn a failure of the database into a `CommandError` that names it."""
    try:
        yield
    except UnusableDatabaseError as error:
        raise CommandError(f"cannot use the database {describe(where)}: {error}") from None
    except Refused:
        raise CommandError(f"the database {describe(where)} stopped answering") from None


def describe(where: Location) -> str:
    """The location as it may be shown: with no password, before the host or among the options."""
    if isinstance(where, Path):
        return str(where.resolve())
    scheme, _, rest = where.partition("://")
    rest = rest.partition("password=")[0]
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"
