"""Consistent copies of a SQLite file: a backup, and the copy that is kept before a migration."""

import filecmp
import glob
import itertools
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path


def copy(database: Path, destination: Path) -> None:
    """Copy a database, even a live one. Raises `OSError` or `sqlite3.Error`, and leaves nothing."""
    with _checked_copy(database, destination) as temporary:
        _publish(temporary, destination)


def keep_old_format(database: Path, revision: str) -> Path:
    """Copy a database to a file beside it that is named for its format, and return that file.

    The caller holds the server's lock. The name always goes to the newest copy, which is the one to
    roll back to. An earlier copy is renamed if it differs, as it does after a rollback and more
    play. If it is the same it is replaced, so an upgrade that keeps failing cannot fill the disk.
    """
    destination = database.with_stem(f"{database.stem}.format-{revision}")
    for left_by_a_crash in database.parent.glob(glob.escape(_partial_prefix(destination)) + "*"):
        shutil.rmtree(left_by_a_crash, ignore_errors=True)
    with _checked_copy(database, destination) as temporary:
        if destination.exists() and not filecmp.cmp(temporary, destination, shallow=False):
            stems = (f"{destination.stem}.earlier-{number}" for number in itertools.count(1))
            names = map(destination.with_stem, stems)
            destination.rename(next(name for name in names if not name.exists()))
        _publish(temporary, destination)
    return destination


def _partial_prefix(destination: Path) -> str:
    return f".{destination.name}.partial-"


@contextmanager
def _checked_copy(database: Path, destination: Path) -> Iterator[Path]:
    """A whole copy on disk, under another name, so that one cut short is never taken for whole."""
    with tempfile.TemporaryDirectory(
        "", _partial_prefix(destination), destination.parent
    ) as folder:
        temporary = Path(folder, "copy.db")
        temporary.touch(0o600)
        # One read transaction, which in WAL mode sees one snapshot and blocks no writer.
        read_only = f"{database.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(read_only, uri=True)) as source:
            source.execute("VACUUM INTO ?", (str(temporary),))
        with closing(sqlite3.connect(temporary)) as copied:
            if (result := copied.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(result)
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        yield temporary


def _publish(temporary: Path, destination: Path) -> None:
    """Give the copy its name, and sync the folder so that the name survives a power cut."""
    temporary.replace(destination)
    with suppress(OSError):  # Windows and some network drives cannot sync a folder.
        folder = os.open(destination.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
