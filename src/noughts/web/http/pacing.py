"""A share of the processor for each client's reads, so that nobody's loop slows a game."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable, Sized
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import LRUCache

from noughts.service.limits.rates import MAX_KEYS

SHARE = 0.1
BURST_SECONDS = 0.25
"""The processor time that a client may use at once: several loads of the whole app."""
LEAST_SECONDS = 0.0005
"""What a request is charged at least, for parsing it and sending its answer."""
MOST_SECONDS = 0.1
"""What it is charged at most, since one that waits is also timed for the work done meanwhile."""


class Pacer:
    """Delays a client whose reads have used more than their share. It refuses nobody."""

    def __init__(self, live_games: Sized) -> None:
        self._live_games = live_games
        self._paid_until = LRUCache[Hashable, float](MAX_KEYS)
        """When each client's share will have paid for all that it has used."""
        self._queues = WeakValueDictionary[Hashable, asyncio.Lock]()
        """A client's reads wait in line here, or every turn would wake them all."""

    @asynccontextmanager
    async def turn(self, client: Hashable) -> AsyncIterator[None]:
        """Wait for the client's turn, and charge it for the block. With no game on, all is free."""
        if not self._live_games:
            yield
            return
        async with self._queues.setdefault(client, asyncio.Lock()):
            while (wait := self._debt(client) - BURST_SECONDS / SHARE) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            self._charge(client, LEAST_SECONDS)  # Now, or a crowd of its requests would all pass.
        began = time.process_time()
        try:
            yield
        finally:
            self._charge(client, min(time.process_time() - began, MOST_SECONDS))

    def _debt(self, client: Hashable) -> float:
        return max(0.0, self._paid_until.get(client, 0.0) - time.monotonic())

    def _charge(self, client: Hashable, seconds: float) -> None:
        self._paid_until[client] = time.monotonic() + self._debt(client) + seconds / SHARE
