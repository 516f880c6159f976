"""The interface that SQLite and PostgreSQL both implement, and what their queries share."""

import logging
import time
from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from sqlalchemy import Connection, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite

from noughts.refusals import Refusal, Refused

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

Query = Callable[Concatenate[Connection, P], T]
"""A plain function of a connection. The database chooses where it runs, and may run it twice."""


class UnusableDatabaseError(Exception):
    """A database that cannot be opened. The message says why, and the data is untouched."""


class UnavailableError(Refused):
    """The refusal for a read or write that failed. Its `reason` is for the operator alone."""

    def __init__(self, reason: str) -> None:
        super().__init__(Refusal.UNAVAILABLE)
        self.reason = reason


class Bus(Protocol):
    """A carrier of short messages between nodes. Any may be lost, and none is repeated."""

    def send(self, node: str, message: str) -> None:
        """Queue a message for a node, without waiting."""

    async def close(self) -> None:
        """Stop sending and receiving."""


class Database(Protocol):
    """A database that runs queries. Reads and writes raise `Refused(UNAVAILABLE)` if it fails."""

    outages: "Outages"

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query that changes nothing, and return its result."""

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the query in a transaction, and return once that is on disk.

        After `UNAVAILABLE` the caller cannot know whether it was committed.
        """

    async def write_single_statement(
        self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `write`, for a query of one statement. That needs no BEGIN and COMMIT on the wire."""

    async def open_bus(self, node: str, receive: Callable[[str], None]) -> Bus | None:
        """Connect this node to the others, or return None if there can be no other node."""

    async def aclose(self) -> None:
        """Close every connection."""


class Outages:
    """A log of when the database fails and when it recovers, without each failure in between.

    It begins at the first heartbeat. A failure before that ends the command, which reports it.
    """

    def __init__(self) -> None:
        self._serving = False
        self._failed_at: float | None = None

    def failed(self, reason: str) -> UnavailableError:
        """Note a failure, and return the refusal to raise for it."""
        if self._serving and self._failed_at is None:
            log.error("The database is unavailable: %s", reason)
        self._failed_at = time.time()
        return UnavailableError(reason)

    def heartbeat_stored(self, began: float) -> None:
        """Note that a heartbeat which began at this time was stored, which ends an earlier outage.

        No other write shows recovery: one that changes no row succeeds even on a full disk.
        """
        self._serving = True
        if self._failed_at is not None and began >= self._failed_at:
            log.info("The database is available again")
            self._failed_at = None


def is_postgres(connection: Connection) -> bool:
    """Whether this connection is to PostgreSQL, and not SQLite."""
    return connection.dialect.name == "postgresql"


def row_count(connection: Connection, table: Table) -> int:
    """How many rows a table has."""
    return connection.scalar(select(func.count()).select_from(table)) or 0


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that has the `on_conflict_` methods, which the two dialects spell alike."""
    return postgresql.insert(table) if is_postgres(connection) else sqlite.insert(table)
