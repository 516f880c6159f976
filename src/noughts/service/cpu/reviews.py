"""The coach's reviews. They are asked for by a round's id, which only a finished round has."""

import asyncio
from contextlib import suppress

from cachetools import LRUCache

from noughts.cpu import engines
from noughts.cpu.review import Review, estimated, exact
from noughts.protocol.history import Replay
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.cpu.pool import PROCESSES, WorkerPool
from noughts.service.history import History
from noughts.service.limits.rates import Limits

CACHE_SIZE = 256
MAX_WAITING = 64
"""The most rounds that are being estimated or waiting to be: two classes' worth."""
AT_ONCE = PROCESSES // 2
"""However many ask, the other workers are left to the CPU's moves."""
WAIT_SECONDS = 30.0
"""How long a request waits. Its handler outlives a dropped connection, and must not pile up."""


class Reviews:
    """Has the workers review rounds.

    An estimate takes seconds, so it is queued and cached. It goes on whether or not anybody is
    still waiting, and whoever asks again joins it.
    """

    def __init__(self, history: History, workers: WorkerPool, limits: Limits) -> None:
        self._history = history
        self._workers = workers
        self._limits = limits
        self._reviews = LRUCache[str, Review](CACHE_SIZE)
        self._estimating: dict[str, asyncio.Task[None]] = {}
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._closed = False

    async def review(self, caller: Caller, round_id: str) -> Review:
        """The review of a finished round: exact if its variant is solved, or else estimated."""
        played = await self._history.replay(round_id, None)
        board = played.settings.board
        if engines.ENGINES[board.variant].search is None:
            self._limits.reviews.spend(caller.address)
            return await self._workers.run(exact, board, played.moves, played.winner)
        if played.id not in self._reviews and not self._closed:
            task = self._estimating.get(played.id) or self._start(caller, played)
            await asyncio.wait([task], timeout=WAIT_SECONDS)  # This never cancels the task.
            if task.done() and not task.cancelled():
                task.result()
        if played.id not in self._reviews:
            raise Refused(Refusal.SHUTTING_DOWN if self._closed else Refusal.COACH_BUSY)
        return self._reviews[played.id]

    def close(self) -> None:
        """Give up the estimates in hand, and refuse whoever is waiting for one."""
        self._closed = True
        for task in self._estimating.values():
            task.cancel()

    def _start(self, caller: Caller, played: Replay) -> asyncio.Task[None]:
        if len(self._estimating) >= MAX_WAITING:
            raise Refused(Refusal.COACH_BUSY)
        self._limits.reviews.spend(caller.address)
        task = self._estimating[played.id] = asyncio.create_task(self._estimate(played))
        task.add_done_callback(lambda _: self._estimating.pop(played.id))
        return task

    async def _estimate(self, played: Replay) -> None:
        async with self._turns:
            with suppress(Refused):  # A worker was killed. The next request starts again.
                self._reviews[played.id] = await estimated(
                    played.settings.board,
                    played.moves,
                    played.winner,
                    self._workers.run_even_if_full,
                )
