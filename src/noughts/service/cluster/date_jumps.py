"""Sudden changes of the date, which are distrusted for a while so that nothing expires on one.

A machine that boots with the wrong date looks just like one that was switched off for weeks. Only
waiting tells them apart: a wrong date is soon put right.
"""

import time

JUMP_SECONDS = 60.0
"""A smaller gap between heartbeats is believed at once."""
DISTRUST_SECONDS = 600.0
"""How long after the last jump the new date is believed."""


class DateJumps:
    """The jumps that this node has seen lately."""

    def __init__(self) -> None:
        self.total = 0.0
        """Their sum, which is zero again once a wrong date has been put right."""
        self._last_at = 0.0

    def record(self, gap: float) -> None:
        """Record the gap that a heartbeat found, which is negative if the date went back."""
        now = time.monotonic()
        if abs(gap) > JUMP_SECONDS:
            self.total, self._last_at = self.total + gap, now
        elif now > self._last_at + DISTRUST_SECONDS:
            self.total = 0.0
