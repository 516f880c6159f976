"""`noughts backup`: a consistent copy of a SQLite database, taken while the server runs."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from noughts.commands import CommandError
from noughts.commands.database import describe
from noughts.settings import Location


def backup(database: Location, destination: Path) -> None:
    """Copy the database to a new file, check the copy, and say so."""
    if not isinstance(database, Path):
        raise CommandError("backup is for SQLite; for PostgreSQL, use pg_dump")
    if not database.is_file():
        raise CommandError(f"there is no database at {database}")
    if destination.exists():
        raise CommandError(f"{destination} exists; give the name of a new file")
    try:
        # Made under another name, so that a copy cut short is never taken for a backup.
        with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".noughts-") as folder:
            temporary = Path(folder, "backup.db")
            temporary.touch(0o600)
            _copy(database, temporary)
            with temporary.open("r+b") as file:
                os.fsync(file.fileno())
            temporary.rename(destination)
    except OSError as error:
        raise CommandError(f"cannot write {destination}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise CommandError(f"cannot back up the database {describe(database)}: {error}") from None
    print(f"Backed up the database {describe(database)} to {destination}")


def _copy(database: Path, temporary: Path) -> None:
    # One read transaction, which in WAL mode sees one snapshot and blocks no writer.
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as source:
        source.execute("VACUUM INTO ?", (str(temporary),))
    with closing(sqlite3.connect(temporary)) as copy:
        if (result := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(result)
