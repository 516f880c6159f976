"""A PostgreSQL database, which any number of nodes may share."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack, nullcontext
from functools import partial
from typing import Any, Self

import asyncpg
from sqlalchemy import Connection, exc, func, inspect, select
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from noughts.store import migrations, nodes
from noughts.store.database import Bus, Outages, P, Query, T, UnusableDatabaseError
from noughts.store.drivers import connection_string
from noughts.store.drivers.notifications import FAILURES, Notifications

log = logging.getLogger(__name__)

POOL_SIZE = 8
MAX_READS = 5
"""How much of the pool reads may take, so that a crowd of them never holds up a commit."""
TIMEOUT_SECONDS = 5.0
"""The limit on a read or write. asyncpg has no limit of its own, and would wait on a dead link."""

_MIGRATION_LOCK = int.from_bytes(b"noughts")
_SESSION = "SELECT pg_backend_pid()"
_DEADLOCK = "40P01"
_QUERY_ERRORS = ("22", "23", "42")
"""The classes of SQLSTATE for bad data, a broken constraint and a bad statement."""


class Postgres:
    """A `Database` on a pool of asyncpg connections."""

    def __init__(self, arguments: dict[str, Any], timeout: float | None) -> None:
        """Use `open`, which also checks the database. `arguments` are for `asyncpg.connect`."""
        self._connect = partial(_connect, arguments, timeout)
        self._transactions = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            pool_size=POOL_SIZE,
            max_overflow=0,
            hide_parameters=True,
            isolation_level="READ COMMITTED",
        )
        self._statements = self._transactions.execution_options(isolation_level="AUTOCOMMIT")
        self._timeout = timeout
        self._reads = asyncio.Semaphore(MAX_READS)
        self.outages = Outages()

    @classmethod
    async def open(
        cls, url: str, *, beside_server: bool = False, time_limit: float | None = TIMEOUT_SECONDS
    ) -> Self:
        """Connect, check and migrate. With `beside_server`, require that it is already migrated.

        `time_limit` bounds each read and write. An operator's long command passes None.
        """
        try:
            arguments = connection_string.connect_arguments(url, TIMEOUT_SECONDS)
            await _require_sessions(arguments)
        except Exception as error:  # asyncpg lets through whatever reading its options raises.
            raise UnusableDatabaseError(_explain(error)) from error
        database = cls(arguments, time_limit)
        try:
            async with database._transactions.begin() as connection:
                await connection.run_sync(migrations.require_current if beside_server else _migrate)
        except Exception as error:
            await database.aclose()
            if isinstance(error, (*FAILURES, exc.DBAPIError)):
                raise UnusableDatabaseError(_explain(error)) from error
            raise
        return database

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query outside any transaction: each statement sees the latest commits."""
        return await self._run(
            self._statements, lambda c: query(c, *args, **kwargs), queue=self._reads
        )

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query in a transaction. A deadlock or a cut connection gets one more try."""
        return await self._run(self._transactions, lambda c: query(c, *args, **kwargs))

    async def write_single_statement(
        self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run one statement, which commits as it runs.

        After a failure it may have been stored, so it is not tried again.
        """
        return await self._run(self._statements, lambda c: query(c, *args, **kwargs), tries=1)

    async def open_bus(self, node: str, receive: Callable[[str], None]) -> Bus:
        """Start listening on this node's channel."""
        bus = Notifications(self._connect, node, receive)
        await bus.start()
        return bus

    async def aclose(self) -> None:
        """Close the pool's connections."""
        await self._transactions.dispose()

    async def _run(
        self,
        engine: AsyncEngine,
        work: Callable[[Connection], T],
        tries: int = 2,
        queue: asyncio.Semaphore | None = None,
    ) -> T:
        try:
            async with asyncio.timeout(self._timeout), queue or nullcontext():
                return await _transact(engine, work, tries)
        except (*FAILURES, exc.DBAPIError) as error:
            if _sqlstate(error).startswith(_QUERY_ERRORS):
                raise
            raise self.outages.failed(_explain(error)) from error


async def _connect(arguments: dict[str, Any], time_limit: float | None) -> asyncpg.Connection:
    connection: asyncpg.Connection = await asyncpg.connect(**arguments)
    # These are statements, since a pooler refuses or drops settings that come with the login.
    settings = "SET jit = off"
    if time_limit:
        # A node that freezes or vanishes mid-transaction must not keep its games locked.
        settings += f"; SET idle_in_transaction_session_timeout = {time_limit * 1000:.0f}"
    try:
        await connection.execute(settings, timeout=TIMEOUT_SECONDS)
    except BaseException:
        connection.terminate()
        raise
    return connection


async def _require_sessions(arguments: dict[str, Any]) -> None:
    """Refuse a transaction pooler, which shows itself by lending one session to two connections."""
    async with AsyncExitStack() as connections:
        sessions = []
        for _ in range(2):
            connection = await asyncpg.connect(**arguments, statement_cache_size=0)
            connections.push_async_callback(connection.close, timeout=TIMEOUT_SECONDS)
            sessions.append(await connection.fetchval(_SESSION, timeout=TIMEOUT_SECONDS))
    if sessions[0] == sessions[1]:
        raise UnusableDatabaseError(
            "it is behind a transaction pooler; connect directly, or use the pooler's session mode"
        )


async def _transact(engine: AsyncEngine, work: Callable[[Connection], T], tries: int) -> T:
    async with engine.connect() as connection:
        try:
            result = await connection.run_sync(work)
        except exc.DBAPIError as error:
            if tries == 1 or not (error.connection_invalidated or _sqlstate(error) == _DEADLOCK):
                raise
        else:
            await connection.commit()
            return result
    # No COMMIT was sent, so nothing was stored. Most often the pooled connection had been cut.
    return await _transact(engine, work, tries - 1)


def _migrate(connection: Connection) -> None:
    # Nodes that start together queue here, and all but the first find nothing left to do.
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    migrations.check(connection)
    _check_encoding(connection)
    _require_no_older_node(connection)
    migrations.upgrade(connection)


def _require_no_older_node(connection: Connection) -> None:
    """Refuse to migrate under a running node, which would ignore or erase what it does not know."""
    revision = migrations.outdated_revision(connection)
    # Format 0001 has no heartbeats to read.
    if revision not in (None, "0001") and nodes.count_running(connection):
        raise UnusableDatabaseError(
            f"it was not migrated from format {revision}, since a node of an older release is "
            "running on it; stop every such node first (one that was killed counts for "
            f"{nodes.NODE_TIMEOUT_SECONDS:g} s)"
        )


def _check_encoding(connection: Connection) -> None:
    encoding = connection.scalar(select(func.current_setting("server_encoding")))
    if encoding in ("UTF8", "SQL_ASCII"):  # The second stores whatever bytes it is given.
        return
    fault = f"its encoding is {encoding}, which cannot hold every name"
    advice = "`createdb --encoding UTF8 --locale C --template template0`"
    if not inspect(connection).has_table(migrations.VERSION_TABLE):
        raise UnusableDatabaseError(f"{fault}; make one with {advice}")
    # An earlier release accepted it, so its games go on.
    log.warning("Move the database with pg_dump, since %s. Make the new one with %s", fault, advice)


def _sqlstate(error: Any) -> str:
    return getattr(getattr(error, "orig", error), "sqlstate", None) or ""


def _explain(error: BaseException) -> str:
    if isinstance(error, exc.DBAPIError) and error.orig:
        error = error.orig.__cause__ or error.orig
    if isinstance(error, OSError) and error.filename:
        # asyncpg looks for certificates in the home folder, as psql does.
        advice = "; set HOME to a folder of this user's" if ".postgresql" in str(error) else ""
        return f"cannot read {error.filename}: {error.strerror}{advice}"
    if "root certificate file" in str(error):
        return "nothing can verify its certificate; add sslrootcert=system, or name a CA file there"
    return str(error).partition("\n")[0] or "it did not answer in time"
