"""What the rest of the server needs from a database."""

import logging
import time
from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

from noughts.refusals import Refusal, Refused

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

Query = Callable[Concatenate[Connection, P], T]
"""A plain function of a connection. The database chooses where it runs, and may run it twice."""


class UnusableDatabaseError(Exception):
    """The database cannot be opened. The message says why, and the data is untouched."""


class Bus(Protocol):
    """Carries short messages between nodes. Any of them may be lost, and none is repeated."""

    def send(self, node: str, message: str) -> None: ...

    async def close(self) -> None: ...


class Database(Protocol):
    """`read` and `write` raise `Refused(UNAVAILABLE)` when the database fails them."""

    outages: "Outages"

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the query in a transaction, and return once that is on disk.

        After `UNAVAILABLE` the caller cannot know whether it was committed.
        """

    async def write_once(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """As `write`, for a query of one statement. That needs no BEGIN and COMMIT on the wire."""

    async def open_bus(self, node: str, receive: Callable[[str], None]) -> Bus | None:
        """None if there can be no other node."""

    async def aclose(self) -> None: ...


class Outages:
    """Logs when the database fails and when it recovers, and not each failure in between."""

    def __init__(self) -> None:
        self._failed_at: float | None = None

    def failed(self, cause: object) -> Refused:
        if self._failed_at is None:
            log.error("The database is unavailable: %s", cause)
        self._failed_at = time.time()
        return Refused(Refusal.UNAVAILABLE)

    def beat_stored(self, began: float) -> None:
        """No other write shows recovery: one that changes no row succeeds even on a full disk."""
        if self._failed_at is not None and began >= self._failed_at:
            log.info("The database is available again")
            self._failed_at = None


def is_postgres(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that has the `on_conflict_` methods, which the two dialects spell alike."""
    return postgresql.insert(table) if is_postgres(connection) else sqlite.insert(table)
