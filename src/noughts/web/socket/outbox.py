"""Sending on a socket without ever waiting for it."""

import asyncio
import socket
import time
from collections import deque
from contextlib import suppress

from noughts.web import frames

KERNEL_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 256 * 1024
MAX_HELD_BYTES = 32 * 1024
"""What one socket may have waiting for the courier."""
CROWD_A_SECOND = 20_000
PAUSE_SECONDS = 0.001


class Courier:
    """Writes to sockets between turns of the event loop, where writes in a row cost less each.

    A write takes a good part of what a move does. So spectators get theirs at a steady pace, in
    short spells, and between those the loop and the database's thread are free for the players.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._urgent: list[Outbox] = []
        self._crowd = deque[Outbox]()

    def hurry_to(self, outbox: "Outbox") -> None:
        if not self._urgent:
            self._loop.call_soon(self._deliver_urgent)
        self._urgent.append(outbox)

    def call_at(self, outbox: "Outbox") -> None:
        if not self._crowd:
            self._pause()
        self._crowd.append(outbox)

    def _deliver_urgent(self) -> None:
        due, self._urgent = self._urgent, []
        for outbox in due:
            outbox.flush()

    def _pause(self) -> None:
        self._loop.call_later(PAUSE_SECONDS, self._deliver_to_crowd, time.monotonic())

    def _deliver_to_crowd(self, paused_at: float) -> None:
        # On a busy server the pause runs long, and the crowd's share grows with it.
        share = 1 + int((time.monotonic() - paused_at) * CROWD_A_SECOND)
        for _ in range(min(share, len(self._crowd))):
            self._crowd.popleft().flush()
        if self._crowd:
            self._pause()


class Outbox:
    """Writes frames straight to the transport, whose buffer is the queue.

    Timeouts for a stalled peer would stop everybody else in the game, so one that falls too far
    behind is dropped. It loses nothing, since it gets the whole state when it returns.
    """

    __slots__ = ("_courier", "_held", "_is_closed", "_is_urgent", "_transport")

    def __init__(self, transport: asyncio.Transport, courier: Courier) -> None:
        self._transport = transport
        self._courier = courier
        self._held = b""
        self._is_urgent = self._is_closed = False
        # Left alone, the kernel would buffer megabytes on top of our bound.
        with suppress(OSError):  # The peer may have gone already.
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BYTES)

    def send(self, message: bytes, urgent: bool = True, opcode: int = frames.TEXT) -> None:
        if urgent and not self._is_urgent:
            self._is_urgent = True
            self._courier.hurry_to(self)
        elif not self._held:
            self._courier.call_at(self)
        self._held += frames.build(opcode, message)
        if len(self._held) > MAX_HELD_BYTES:
            self.flush()

    def flush(self) -> None:
        held, self._held, self._is_urgent = self._held, b"", False
        if held and not (self._is_closed or self._transport.is_closing()):
            self._transport.write(held)
            if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                self._transport.abort()

    def close(self, code: int, reason: str) -> None:
        """Send what is held, then a close frame, and then nothing more."""
        self._held += frames.build(frames.CLOSE, code.to_bytes(2) + reason.encode())
        self.flush()
        self._is_closed = True
        if not self._transport.is_closing():
            with suppress(OSError):  # The peer may have gone already.
                self._transport.write_eof()
