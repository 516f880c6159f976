"""Many games' changes in one commit, since waiting for the disk is most of what a write costs."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from itertools import compress

from noughts import metrics
from noughts.refusals import Refused
from noughts.store import games
from noughts.store.database import Database

log = logging.getLogger(__name__)

MAX_BATCH = 250
"""Small enough that under load one batch is announced while the next is written."""

Fate = bool | Exception
"""True once a change is on disk, and False if another writer got there first."""

_Waiting = list[tuple[games.Change, Callable[[Fate], None]]]


class Batcher:
    """Whatever arrives during one commit goes into the next, so a lone change waits for nothing.

    A caller waits for its answer before it saves the same game again. The queue is therefore
    never longer than the number of games in memory.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._queue: _Waiting = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, change: games.Change, answer: Callable[[Fate], None]) -> None:
        self._queue.append((change, answer))
        if self._worker is None:
            self._worker = asyncio.create_task(self._drain())

    async def save(self, change: games.Change) -> bool:
        """As `submit`, for a caller that can wait."""
        answer = asyncio.Future[Fate]()
        self.submit(change, answer.set_result)
        if isinstance(fate := await asyncio.shield(answer), Exception):
            raise fate
        return fate

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue[:MAX_BATCH], self._queue[MAX_BATCH:]
            fates = await self._commit([change for change, _ in batch])
            # Not at once, so that the next commit is under way while these are announced.
            asyncio.get_running_loop().call_soon(_answer, batch, fates)
        self._worker = None

    async def _commit(self, changes: list[games.Change]) -> Sequence[Fate]:
        several_statements = any(change.reaches_other_tables for change in changes)
        write = self._database.write if several_statements else self._database.write_once
        metrics.BATCH_SIZE.observe(len(changes))
        try:
            with metrics.COMMIT_SECONDS.time():
                saved = await write(games.save, changes)
        except Exception as error:
            if len(changes) == 1 or isinstance(error, Refused):
                return [error] * len(changes)
            # The database is well, so some change is at fault. Spare the other games.
            return [fate for change in changes for fate in await self._commit([change])]
        metrics.MOVES.inc(sum(change.places_mark for change in compress(changes, saved)))
        return saved


def _answer(batch: _Waiting, fates: Sequence[Fate]) -> None:
    for (_, answer), fate in zip(batch, fates, strict=True):
        try:
            answer(fate)
        except Exception:  # The other games must still hear.
            log.exception("The fate of a change could not be told")
