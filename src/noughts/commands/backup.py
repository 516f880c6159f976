"""`noughts backup`: a consistent copy of a SQLite database, taken while the server runs."""

import sqlite3
from pathlib import Path

from noughts.commands import CommandError
from noughts.commands.database import describe
from noughts.settings import Location
from noughts.store.drivers import sqlite_copies


def backup(database: Location, destination: Path) -> None:
    """Copy the database to a new file, check the copy, and say so."""
    if not isinstance(database, Path):
        raise CommandError("backup is for SQLite; for PostgreSQL, use pg_dump")
    if not database.is_file():
        raise CommandError(f"there is no database at {database}")
    if destination.exists():
        raise CommandError(f"{destination} exists; give the name of a new file")
    try:
        sqlite_copies.copy(database, destination)
    except OSError as error:
        raise CommandError(f"cannot write {destination}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise CommandError(f"cannot back up the database {describe(database)}: {error}") from None
    print(f"Backed up the database {describe(database)} to {destination}")
