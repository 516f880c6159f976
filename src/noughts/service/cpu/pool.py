"""The processes in which the CPU thinks, so that thinking never delays a game."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from noughts.cpu.worker import settle_in
from noughts.refusals import Refusal, Refused

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PROCESSES = min(4, max(2, (os.cpu_count() or 1) - 1))
MAX_WAITING = 256
THINKING_SECONDS = 1.0
LEAST_SECONDS = 0.03


class WorkerPool:
    """No process starts until somebody plays the CPU."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    def fair_share(self) -> float:
        """Seconds for the next search. In a crowd the CPU gets weaker before it gets slow."""
        return max(LEAST_SECONDS, THINKING_SECONDS * min(1, PROCESSES / (self._waiting + 1)))

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._waiting >= MAX_WAITING:
            raise Refused(Refusal.CPU_BUSY)
        if self._pool is None:
            # A fork would copy our sockets and the database's lock, and keep them open.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(PROCESSES, context, settle_in)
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
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown)
