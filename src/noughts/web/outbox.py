"""Sending on a socket without ever waiting for it."""

import asyncio
import socket
import struct
from collections import deque
from contextlib import suppress

from aiohttp import web

KERNEL_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 256 * 1024
MAX_HELD = 32
"""Messages that one socket may have waiting for the courier."""
CROWD_A_TURN = 16

# RFC 6455, section 5.2. Each of our frames is final, and a server's are not masked.
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_SHORT_HEADERS = [bytes((_TEXT, length)) for length in range(126)]


class Courier:
    """Writes to sockets between turns of the event loop, where writes in a row cost less each.

    A write takes about as long as deciding a move, so a crowd of spectators gets only a few in
    each turn, and the players' next move gets in between.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._urgent: list[Outbox] = []
        self._crowd = deque[Outbox]()

    def call_at(self, outbox: "Outbox", urgent: bool) -> None:
        if not (self._urgent or self._crowd):
            self._loop.call_soon(self._deliver)
        (self._urgent if urgent else self._crowd).append(outbox)

    def _deliver(self) -> None:
        due, self._urgent = self._urgent, []
        # On a busy server turns are long and few, so the crowd's share grows with them.
        share = min(len(self._crowd), max(CROWD_A_TURN, len(due)))
        due += [self._crowd.popleft() for _ in range(share)]
        if self._crowd:
            self._loop.call_soon(self._deliver)
        for outbox in due:
            outbox.flush()


class Outbox:
    """Writes frames straight to the transport, whose buffer is the queue.

    aiohttp's own `send` is a coroutine that waits on a stalled peer with no time-out, which
    would stop everybody else in the game. Here a peer that falls too far behind is dropped
    instead; it loses nothing, since it gets the whole state when it returns.
    """

    __slots__ = ("_courier", "_held", "_is_urgent", "_socket", "_transport")

    def __init__(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, courier: Courier
    ) -> None:
        self._socket = websocket
        self._transport = transport
        self._courier = courier
        self._held: list[bytes] = []
        self._is_urgent = False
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
        frames, self._held = self._held, []
        if frames and not (self._socket.closed or self._transport.is_closing()):
            self._transport.write(b"".join(frames))
            if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                self.drop()

    def drop(self) -> None:
        self._transport.abort()

    def _hold(self, frame: bytes, urgent: bool) -> None:
        if not self._held or (urgent and not self._is_urgent):
            self._is_urgent = urgent
            self._courier.call_at(self, urgent)
        self._held.append(frame)
        if len(self._held) >= MAX_HELD:
            self.flush()


def _long_header(length: int) -> bytes:
    if length < 2**16:
        return struct.pack("!BBH", _TEXT, 126, length)
    return struct.pack("!BBQ", _TEXT, 127, length)
