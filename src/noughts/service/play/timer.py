"""A timer that is cheap to set again and again."""

import asyncio
from collections.abc import Callable

SHORTEST_SECONDS = 0.01
"""So that an alarm which finds nothing due yet, and is set again, cannot spin."""


class Timer:
    """It may ring early or needlessly, so whoever it wakes must look at the time."""

    __slots__ = ("_due", "_timer", "_wake")

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0

    def ring_within(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time() + max(seconds, SHORTEST_SECONDS)
        if self._timer is None or due < self._due:
            self.cancel()
            self._timer, self._due = loop.call_at(due, self._ring), due

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _ring(self) -> None:
        self._timer = None
        self._wake()
