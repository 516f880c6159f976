"""The worker processes that run the engines, so that a search never delays a game."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from noughts.cpu.worker import configure_process
from noughts.refusals import Refusal, Refused

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PROCESSES = min(4, max(2, (os.cpu_count() or 1) - 1))
MAX_WAITING = 256
THINKING_SECONDS = 1.0
LEAST_SECONDS = 0.03


class WorkerPool:
    """A process pool with a bounded queue. No process starts until it is first used."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    def seconds_per_search(self) -> float:
        """The time for the next search. Under load the CPU gets weaker before it gets slow."""
        return max(LEAST_SECONDS, THINKING_SECONDS * min(1, PROCESSES / (self._waiting + 1)))

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call `work` in a worker, or refuse if the queue is full."""
        if self._waiting >= MAX_WAITING:
            raise Refused(Refusal.CPU_BUSY)
        return await self.run_even_if_full(work, *arguments)

    async def run_even_if_full(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call `work` in a worker. The caller must bound the number of such calls itself."""
        if self._pool is None:
            # A fork would copy our sockets and the database's lock, and keep them open.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(PROCESSES, context, configure_process)
        pool = self._pool
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except BrokenExecutor:  # A worker was killed, perhaps for memory.
            if self._pool is pool:
                self._pool = None
            raise Refused(Refusal.UNAVAILABLE) from None
        finally:
            self._waiting -= 1

    async def close(self) -> None:
        """Wait for the work in hand, and stop the workers."""
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown)
