"""Time limits on peers who owe us something, with one timer for all of them."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Peer = TypeVar("Peer")

SWEEP_SECONDS = 1.0


class Timeouts(Generic[Peer]):
    def __init__(self, give_up: Callable[[Peer], None]) -> None:
        self._give_up = give_up
        self._deadlines: OrderedDict[Peer, float] = OrderedDict()
        self._sweeping = False

    def allow(self, peer: Peer, seconds: float) -> None:
        """Give up on the peer in so many seconds, in place of any time that it had."""
        self._deadlines[peer] = time.monotonic() + seconds
        self._deadlines.move_to_end(peer)
        if not self._sweeping:
            self._sweep()

    def cancel_timeout(self, peer: Peer) -> None:
        self._deadlines.pop(peer, None)

    def longest(self) -> Peer:
        """The peer that has been waited for longest. There must be one."""
        return next(iter(self._deadlines))

    def _sweep(self) -> None:
        self._sweeping = bool(self._deadlines)
        if self._sweeping:
            asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._sweep)
        now = time.monotonic()
        for peer in [peer for peer, deadline in self._deadlines.items() if deadline <= now]:
            self.cancel_timeout(peer)
            self._give_up(peer)
