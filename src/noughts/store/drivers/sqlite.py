"""A SQLite file: one thread that writes, one that reads, and no other server."""

import asyncio
import errno
import logging
import os
import shutil
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, NullPool, create_engine, exc

from noughts.store import migrations
from noughts.store.database import Outages, P, Query, T, UnusableDatabaseError
from noughts.store.drivers import sqlite_copies

log = logging.getLogger(__name__)

BUSY_SECONDS = 2
"""How long to wait for a lock that some other program holds."""

CHECKED_BYTES = 32 * 2**20
"""A larger file is not read whole at start-up, so that a long history never slows a restart."""

FULL_BYTES = 2**20
"""With less room than this on its disk, that is taken to be why a write failed."""

_DISK_IS_FULL = "its disk is full; free some space"


class Sqlite:
    """A `Database` in one file."""

    def __init__(self, path: Path, *, beside_server: bool = False, hide_name: bool = False) -> None:
        """Lock, check and migrate the file, making it if need be. An old format is copied first.

        With `beside_server`, as for an operator's command, the file is not locked, and must already
        be migrated. `hide_name` keeps a name that may hold a password out of the log.
        """
        if sqlite3.sqlite_version_info < (3, 35):
            raise UnusableDatabaseError(f"it needs SQLite 3.35, not {sqlite3.sqlite_version}")
        with ExitStack() as resources:
            try:
                path = path.resolve()
                if not beside_server:
                    _lock_and_create(path, resources)
                elif not path.is_file():
                    raise UnusableDatabaseError("there is no such file")
                self._writer = _ConnectionThread(path, "BEGIN IMMEDIATE", resources)
                self._reader = _ConnectionThread(path, "BEGIN", resources)
                if beside_server:
                    _prepare_beside_server(self._writer, self._reader)
                else:
                    _prepare_for_server(self._writer, path, hide_name)
            except OSError as error:
                raise UnusableDatabaseError(_explain_os_error(error)) from error
            except exc.DBAPIError as error:
                raise UnusableDatabaseError(_explain(error.orig, path)) from error
            self._resources = resources.pop_all()
        self._path = path
        self.outages = Outages()

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query in a transaction on the reading thread."""
        return await self._run(self._reader, lambda connection: query(connection, *args, **kwargs))

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query in a transaction on the writing thread."""
        return await self._run(self._writer, lambda connection: query(connection, *args, **kwargs))

    write_single_statement = write

    def read_now(self, query: Callable[[Connection], T]) -> T:
        """Run a read on the calling thread, for a command that has nothing else to do."""
        return self._reader.transact(query)

    async def open_bus(self, node: str, receive: Callable[[str], None]) -> None:
        """Return None, since no other node can share the file."""

    async def aclose(self) -> None:
        """Finish the queued queries, close both connections and release the file."""
        self._resources.close()

    async def _run(self, connection: "_ConnectionThread", work: Callable[[Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(connection.thread, connection.transact, work)
        except exc.OperationalError as error:
            raise self.outages.failed(_explain(error.orig, self._path)) from error


class _ConnectionThread:
    """A connection, and the one thread that uses it."""

    def __init__(self, path: Path, begin: str, resources: ExitStack) -> None:
        def connect() -> sqlite3.Connection:
            # With no isolation level, sqlite3 leaves it to us to begin each transaction.
            return sqlite3.connect(
                path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )

        # Parameters hold seat keys, which must stay out of error messages and so out of the log.
        engine = create_engine(
            "sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True
        )
        self._connection = resources.enter_context(engine.connect())
        self.thread = resources.enter_context(ThreadPoolExecutor(1, "sqlite"))
        self._begin = begin

    def pragma(self, text: str) -> object:
        """Run a PRAGMA, and return its value if it has one."""
        with self._connection.begin():
            result = self._connection.exec_driver_sql(f"PRAGMA {text}")
            return result.scalar() if result.returns_rows else None

    def transact(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in a transaction, on the calling thread."""
        with self._connection.begin():
            self._connection.exec_driver_sql(self._begin)
            return work(self._connection)


def _lock_and_create(path: Path, resources: ExitStack) -> None:
    if path.is_dir():
        raise UnusableDatabaseError("it is a folder, not a file")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        resources.enter_context(FileLock(f"{path}.lock", blocking=False))
    except Timeout:
        raise UnusableDatabaseError("another Noughts server is using it") from None
    # SQLite would fall back to reading only, and fail at the first game. The file holds
    # secrets, so a new one is for its owner alone.
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))


def _prepare_for_server(writer: _ConnectionThread, path: Path, hide_name: bool) -> None:
    # Check it before the first write, which is the change of journal mode.
    if path.stat().st_size <= CHECKED_BYTES and writer.pragma("quick_check(1)") != "ok":
        raise UnusableDatabaseError("it is damaged; restore it from a backup")
    writer.transact(migrations.check)
    if revision := writer.transact(migrations.outdated_revision):
        _keep_old_format(path, revision, hide_name)
    if writer.pragma("journal_mode = WAL") != "wal":
        raise UnusableDatabaseError("its file system cannot hold a write-ahead log")
    writer.pragma("synchronous = FULL")
    # On macOS a plain fsync stops at the drive's cache. Elsewhere this does nothing.
    writer.pragma("fullfsync = ON")
    # Games in play rewrite the same pages over and over, so keep those in memory, and let the log
    # grow to 8 MiB before each is copied out of it once. Moves wait longer for a larger copy.
    writer.pragma("cache_size = -16384")
    writer.pragma("wal_autocheckpoint = 2048")
    writer.transact(migrations.upgrade)
    writer.pragma("foreign_keys = ON")
    # What it takes to undo one batch would otherwise go to a temporary file at every commit.
    writer.pragma("temp_store = MEMORY")


def _keep_old_format(path: Path, revision: str, hide_name: bool) -> None:
    try:
        copy = sqlite_copies.keep_old_format(path, revision)
    except (OSError, sqlite3.Error) as error:
        cause = _explain_os_error(error) if isinstance(error, OSError) else _explain(error, path)
        raise UnusableDatabaseError(
            f"it was not migrated, since a copy of it could not be kept first: {cause}"
        ) from error
    place = "beside it" if hide_name else f"at {copy}"
    log.info("Migrating the database from format %s. A copy as it was is kept %s", revision, place)


def _prepare_beside_server(writer: _ConnectionThread, reader: _ConnectionThread) -> None:
    # Not on the writer, which would hold up every move while the migrations are being loaded.
    reader.transact(migrations.require_current)
    writer.pragma("synchronous = FULL")
    # Checkpoints are left to the server: older SQLite has a rare race between two processes.
    writer.pragma("wal_autocheckpoint = 0")


def _explain_os_error(error: OSError) -> str:
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "this user may not write it, or its folder; choose another with --database"
    return _DISK_IS_FULL if error.errno == errno.ENOSPC else str(error.strerror)


def _explain(error: BaseException | None, path: Path) -> str:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:  # The rest is a subdivision.
        case sqlite3.SQLITE_NOTADB:
            return "it is damaged, or is not a SQLite database"
        case sqlite3.SQLITE_CORRUPT:
            return "it is damaged; restore it from a backup"
        case sqlite3.SQLITE_FULL:
            return _DISK_IS_FULL
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN:
            # Among these is having no room for the files that go with the write-ahead log.
            with suppress(OSError):
                if shutil.disk_usage(path.parent).free < FULL_BYTES:
                    return _DISK_IS_FULL
            return f"{error}; check its disk, any quota, and who may write its folder"
    return str(error)
