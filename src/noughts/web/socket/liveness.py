"""How long a socket may stay silent.

Silence is counted in ticks, not read from a clock, so that time for which the server was
suspended counts against nobody.
"""

from typing import Literal

TICK_SECONDS = 2.5
PING_TICKS, DROP_TICKS = 6, 9
"""Browsers answer a ping without running a script, so a background tab's slow timers are no
matter. After its first message a socket may idle for as long as it answers."""
FIRST_MESSAGE_TICKS = 12


class Liveness:
    """One socket's count of silent ticks."""

    __slots__ = ("_age", "_silent_ticks", "has_sent_message", "is_waiting_for_us")

    def __init__(self) -> None:
        self.has_sent_message = False
        self.is_waiting_for_us = False
        """Its last message is being answered, so nothing more is read from it."""
        self._age = self._silent_ticks = 0

    def frame_arrived(self) -> None:
        self._silent_ticks = 0

    def tick(self) -> Literal["ping", "drop", "close"] | None:
        """Count a tick, and say what must now be done to the socket."""
        self._age += 1
        if self.is_waiting_for_us:
            return None
        self._silent_ticks += 1
        if self._silent_ticks > DROP_TICKS:
            return "drop"
        if self._age > FIRST_MESSAGE_TICKS and not self.has_sent_message:
            return "close"
        return "ping" if self._silent_ticks == PING_TICKS else None
