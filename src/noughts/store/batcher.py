"""Many games' changes in one commit, since waiting for the disk is most of what a write costs."""

import asyncio
from itertools import compress

from noughts import metrics
from noughts.refusals import Refused
from noughts.store import games
from noughts.store.database import Database

MAX_BATCH = 250
"""Small enough that under load one batch is announced while the next is written."""

_Waiting = list[tuple[games.Change, asyncio.Future[bool]]]


class Batcher:
    """Whatever arrives during one commit goes into the next, so a lone change waits for nothing.

    A caller waits for its answer before it saves the same game again. The queue is therefore
    never longer than the number of games in memory.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._queue: _Waiting = []
        self._worker: asyncio.Task[None] | None = None

    def save(self, change: games.Change) -> asyncio.Future[bool]:
        """True once the change is on disk; False if another writer got there first."""
        answer = self._loop.create_future()
        self._queue.append((change, answer))
        if self._worker is None:
            self._worker = asyncio.create_task(self._drain())
        return answer

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue[:MAX_BATCH], self._queue[MAX_BATCH:]
            await self._commit(batch)
        self._worker = None

    async def _commit(self, batch: _Waiting) -> None:
        changes = [change for change, _ in batch]
        several_statements = any(change.reaches_other_tables for change in changes)
        write = self._database.write if several_statements else self._database.write_once
        metrics.BATCH_SIZE.observe(len(batch))
        try:
            with metrics.COMMIT_SECONDS.time():
                saved = await write(games.save, changes)
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Refused):
                # The database is well, so some change is at fault. Spare the other games.
                for single in batch:
                    await self._commit([single])
                return
            for _, answer in batch:
                if not answer.cancelled():
                    answer.set_exception(error)
        else:
            metrics.MOVES.inc(sum(change.places_mark for change in compress(changes, saved)))
            for (_, answer), stands in zip(batch, saved, strict=True):
                if not answer.cancelled():
                    answer.set_result(stands)
