"""What the rest of the server needs from a database."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from sqlalchemy import Connection

P = ParamSpec("P")
T = TypeVar("T")

Query = Callable[Concatenate[Connection, P], T]
"""A plain function of a connection. The database chooses where it runs."""


class UnusableDatabaseError(Exception):
    """The database cannot be opened. The message says why, and the data is untouched."""


class Database(Protocol):
    """`read` and `write` raise `Refused(UNAVAILABLE)` when the database fails them."""

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the query in a transaction, and return once that is on disk.

        After `UNAVAILABLE` the caller cannot know whether it was committed.
        """

    async def close(self) -> None: ...
