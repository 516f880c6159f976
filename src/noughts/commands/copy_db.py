"""`noughts copy-db`: moving from SQLite to PostgreSQL."""

from contextlib import aclosing
from pathlib import Path

from sqlalchemy import Connection
from tqdm import tqdm

from noughts.commands import CommandError
from noughts.commands.database import database_errors, describe
from noughts.settings import Location
from noughts.store import transfer
from noughts.store.drivers.postgres import Postgres
from noughts.store.drivers.sqlite import Sqlite


async def copy_db(source: Location, target: Location) -> None:
    """Copy every row into an empty PostgreSQL database, in one transaction that checks it."""
    if not isinstance(source, Path) or isinstance(target, Path):
        raise CommandError("copy-db copies from a SQLite file to a postgresql:// URL")
    if not source.is_file():
        raise CommandError(f"there is no database at {source}")
    with database_errors(source):
        # This takes the server's file lock, since a move made during the copy would be lost.
        origin = Sqlite(source)

    async with aclosing(origin):
        rows = await origin.read(transfer.count_rows)

        def copy(into: Connection) -> None:
            transfer.lock_empty(into)
            layout = "Copying and checking {percentage:3.0f}% |{bar}| {remaining} left"
            with tqdm(total=2 * rows, bar_format=layout) as bar:
                origin.read_now(lambda out_of: transfer.copy(into, out_of, bar.update))

        with database_errors(target):
            async with aclosing(await Postgres.open(target, time_limit=None)) as destination:
                await destination.write(copy)
    print(f"Copied and checked {rows:,} rows. Now serve with --database {describe(target)}")
