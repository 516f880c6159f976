"""Sending on a socket without ever waiting for its client."""

import asyncio
import socket
import struct
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType

KERNEL_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 256 * 1024
MAX_PENDING_BYTES = 32 * 1024
"""How much one socket may gather for its next write."""
PACED_WRITES_A_SECOND = 20_000
PAUSE_SECONDS = 0.001


class WriteScheduler:
    """Decides when each outbox is written: players' soon, and spectators' at a steady pace.

    Socket writes are a large share of a move's cost, and are cheaper in batches. The pace leaves
    the event loop and the database's thread free for the players in between.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._urgent: list[Outbox] = []
        self._paced = deque[Outbox]()

    def flush_soon(self, outbox: "Outbox") -> None:
        """Flush on the event loop's next turn."""
        if not self._urgent:
            self._loop.call_soon(self._write_urgent)
        self._urgent.append(outbox)

    def flush_paced(self, outbox: "Outbox") -> None:
        """Flush after the paced outboxes that are waiting already."""
        if not self._paced:
            self._pause()
        self._paced.append(outbox)

    def _write_urgent(self) -> None:
        due, self._urgent = self._urgent, []
        for outbox in due:
            outbox.flush()

    def _pause(self) -> None:
        self._loop.call_later(PAUSE_SECONDS, self._write_paced, time.monotonic())

    def _write_paced(self, paused_at: float) -> None:
        # On a busy server the pause runs long, and the number of writes grows with it.
        writes = 1 + int((time.monotonic() - paused_at) * PACED_WRITES_A_SECOND)
        for _ in range(min(writes, len(self._paced))):
            self._paced.popleft().flush()
        if self._paced:
            self._pause()


class Outbox:
    """One socket's outgoing messages, which go straight to its transport's buffer.

    Waiting for a stalled client would stop everybody else in the game, so one that falls too far
    behind is dropped. It loses nothing, since it gets the whole state when it returns.
    """

    __slots__ = ("_is_closed", "_is_urgent", "_pending", "_scheduler", "_transport", "hidden")

    def __init__(self, transport: asyncio.Transport, scheduler: WriteScheduler) -> None:
        self.hidden = False
        self._transport = transport
        self._scheduler = scheduler
        self._pending = b""
        self._is_urgent = self._is_closed = False
        # Left alone, the kernel would buffer megabytes on top of our bound.
        with suppress(OSError):  # The client may have gone already.
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BYTES)

    def send(self, message: bytes, urgent: bool = True, opcode: int = WSMsgType.TEXT) -> None:
        if urgent and not self._is_urgent:
            self._is_urgent = True
            self._scheduler.flush_soon(self)
        elif not self._pending:
            self._scheduler.flush_paced(self)
        self._pending += _frame(opcode, message)
        if len(self._pending) > MAX_PENDING_BYTES:
            self.flush()

    def flush(self) -> None:
        pending, self._pending, self._is_urgent = self._pending, b"", False
        if pending and not (self._is_closed or self._transport.is_closing()):
            self._transport.write(pending)
            if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                self._transport.abort()

    def close(self) -> None:
        """Send what is pending, and nothing after it."""
        self.flush()
        self._is_closed = True


def _frame(opcode: int, payload: bytes) -> bytes:
    """A payload behind its header (RFC 6455, section 5.2).

    aiohttp's ways to send are all coroutines, which may wait for the client.
    """
    first, length = 0x80 | opcode, len(payload)
    if length < 126:
        return b"%c%c%b" % (first, length, payload)
    if length < 2**16:
        return struct.pack("!BBH", first, 126, length) + payload
    return struct.pack("!BBQ", first, 127, length) + payload
