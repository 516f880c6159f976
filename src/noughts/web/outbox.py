"""Sending on a socket without ever waiting for it."""

import asyncio
import socket
import struct
import time
from collections import deque
from contextlib import suppress

KERNEL_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 256 * 1024
MAX_HELD_BYTES = 32 * 1024
"""What one socket may have waiting for the courier."""
CROWD_A_SECOND = 20_000
PAUSE_SECONDS = 0.001

# RFC 6455, section 5.2. Each of our frames is final, and a server's are not masked.
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_SHORT_HEADERS = [bytes((_TEXT, length)) for length in range(126)]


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

    aiohttp's own `send` is a coroutine that waits on a stalled peer with no time-out, which
    would stop everybody else in the game. Here a peer that falls too far behind is dropped
    instead; it loses nothing, since it gets the whole state when it returns.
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

    def send(self, message: bytes, urgent: bool = True) -> None:
        length = len(message)
        header = _SHORT_HEADERS[length] if length < 126 else _long_header(length)
        self._hold(header + message, urgent)

    def ping(self) -> None:
        self._hold(bytes((_PING, 0)), urgent=False)

    def pong(self, payload: bytes) -> None:
        self._hold(bytes((_PONG, len(payload))) + payload, urgent=True)

    def flush(self) -> None:
        frames, self._held, self._is_urgent = self._held, b"", False
        if frames and not (self._is_closed or self._transport.is_closing()):
            self._transport.write(frames)
            if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                self.drop()

    def close(self) -> None:
        """Send what is held, and nothing after it, since a close frame is about to follow."""
        self.flush()
        self._is_closed = True

    def drop(self) -> None:
        self._transport.abort()

    def _hold(self, frame: bytes, urgent: bool) -> None:
        if urgent and not self._is_urgent:
            self._is_urgent = True
            self._courier.hurry_to(self)
        elif not self._held:
            self._courier.call_at(self)
        self._held += frame
        if len(self._held) > MAX_HELD_BYTES:
            self.flush()


def _long_header(length: int) -> bytes:
    if length < 2**16:
        return struct.pack("!BBH", _TEXT, 126, length)
    return struct.pack("!BBQ", _TEXT, 127, length)
