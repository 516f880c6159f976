"""Group commit: many games' changes in one transaction, so that they share a wait for the disk."""

import asyncio
from collections.abc import Sequence
from itertools import compress

from noughts import metrics
from noughts.refusals import Refused
from noughts.store import games
from noughts.store.database import Database

MAX_BATCH = 250
"""Small enough that under load one batch is broadcast while the next is written."""

SaveResult = bool | Exception
"""True once a change is on disk, and False if another writer got there first."""


class Batcher:
    """A queue of changes. Whatever arrives during one commit goes into the next.

    There is no timer, so a lone change waits for nothing. A caller awaits its answer before it
    saves the same game again, so the queue is never longer than the number of games in memory.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._queue: list[tuple[games.Change, asyncio.Future[bool]]] = []
        self._worker: asyncio.Task[None] | None = None

    def save(self, change: games.Change) -> asyncio.Future[bool]:
        """Queue a change. The future says whether it was stored, or raises the database's error."""
        answer = self._loop.create_future()
        self._queue.append((change, answer))
        if self._worker is None:
            self._worker = asyncio.create_task(self._drain())
        return answer

    async def _drain(self) -> None:
        # A cancelled caller has let go of its game's lock. Its change is left out, or the batch
        # could hold two for one game.
        while waiting := [entry for entry in self._queue if not entry[1].cancelled()]:
            batch, self._queue = waiting[:MAX_BATCH], waiting[MAX_BATCH:]
            results = await self._commit([change for change, _ in batch])
            for (_, answer), result in zip(batch, results, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    answer.set_exception(result)
                else:
                    answer.set_result(result)
        self._worker = None

    async def _commit(self, changes: list[games.Change]) -> Sequence[SaveResult]:
        several_statements = any(change.reaches_other_tables for change in changes)
        write = (
            self._database.write if several_statements else self._database.write_single_statement
        )
        metrics.BATCH_SIZE.observe(len(changes))
        try:
            with metrics.COMMIT_SECONDS.time():
                saved = await write(games.save, changes)
        except Exception as error:
            if len(changes) == 1 or isinstance(error, Refused):
                return [error] * len(changes)
            # The database is well, so some change is at fault. Try each alone, to spare the rest.
            return [result for change in changes for result in await self._commit([change])]
        metrics.MOVES.inc(sum(change.places_mark for change in compress(changes, saved)))
        metrics.ROUNDS.inc(sum(change.finishes_round for change in compress(changes, saved)))
        return saved
