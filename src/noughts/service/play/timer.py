"""A timer that is cheap to set again and again."""

import asyncio
from collections.abc import Callable

SHORTEST_SECONDS = 0.01
"""The least delay, so that a callback which finds nothing due and sets it again cannot spin."""


class Timer:
    """Calls back at the earliest time asked for. The callback must check what is really due."""

    __slots__ = ("_callback", "_due", "_handle")

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = callback
        self._handle: asyncio.TimerHandle | None = None
        self._due = 0.0

    def fire_within(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time() + max(seconds, SHORTEST_SECONDS)
        if self._handle is None or due < self._due:
            self.cancel()
            self._handle, self._due = loop.call_at(due, self._fire), due

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _fire(self) -> None:
        self._handle = None
        self._callback()
