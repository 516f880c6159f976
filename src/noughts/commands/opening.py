"""Opening the database that a command was given."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from noughts.commands import CommandError
from noughts.refusals import Refused
from noughts.store.database import Database, UnusableDatabaseError
from noughts.store.sqlite import Sqlite


@asynccontextmanager
async def open_database(location: Path, *, beside_server: bool = False) -> AsyncIterator[Database]:
    try:
        database = Sqlite(location, beside_server=beside_server)
    except UnusableDatabaseError as error:
        raise CommandError(f"cannot use the database {location}: {error}") from None
    try:
        yield database
    except Refused as refused:
        raise CommandError(f"the database {location} failed: {refused.__cause__}") from None
    finally:
        await database.close()
