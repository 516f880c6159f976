"""Time-outs for many peers, checked by one shared timer."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Peer = TypeVar("Peer")

SWEEP_SECONDS = 1.0


class Timeouts(Generic[Peer]):
    """A deadline for each peer. `on_timeout` is called with any peer whose deadline passes."""

    def __init__(self, on_timeout: Callable[[Peer], None]) -> None:
        self._on_timeout = on_timeout
        self._deadlines: OrderedDict[Peer, float] = OrderedDict()
        self._sweeping = False

    def set_timeout(self, peer: Peer, seconds: float) -> None:
        """Time the peer out in so many seconds, replacing any deadline that it had."""
        self._deadlines[peer] = time.monotonic() + seconds
        self._deadlines.move_to_end(peer)
        if not self._sweeping:
            self._sweep()

    def cancel_timeout(self, peer: Peer) -> None:
        """Remove the peer's deadline, if it has one."""
        self._deadlines.pop(peer, None)

    def oldest(self) -> Peer:
        """The peer whose deadline was set longest ago. There must be one."""
        return next(iter(self._deadlines))

    def _sweep(self) -> None:
        self._sweeping = bool(self._deadlines)
        if self._sweeping:
            asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._sweep)
        now = time.monotonic()
        for peer in [peer for peer, deadline in self._deadlines.items() if deadline <= now]:
            self.cancel_timeout(peer)
            self._on_timeout(peer)
